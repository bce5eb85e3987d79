<?xml version="1.0"?>
<!-- Where the fabric is not at fault, and where the log does not tell. -->
<rules>
  <let id="crashes" select="log/crash | log/signal[@number = 11 or @number = 8 or @number = 7 or @number = 4 or @number = 139]"/>
  <let id="kills" select="log/signal[@number = 9 or @number = 137] | log/task-killed"/>
  <!-- Printing a backtrace forks too, so only a fork before the crash can have caused it. -->
  <let id="fork-came-first" select="log/fork and not($crashes/@first &lt; log/fork[1]/@first)"/>
  <!-- A bare exit status clears only the warnings that cannot have caused it. -->
  <let id="bare-exit" select="log/bad-exit and not(log/init-failed or log/registrable-memory or log/ucx-absent or log/ucx-version or
                                                   log/link-down or log/port-event or log/queue-pair-invalid or log/fork or
                                                   $dapl-refusals)"/>
  <let id="tcp-broke" select="log/tcp-btl-failed and not(log/no-active-port or log/no-cpc or log/ib-policy)"/>
  <let id="died-otherwise"
       select="(log/out-of-memory or log/time-limit or log/launch or log/disk-full or log/misuse or log/program-error or $kills or
                $crashes or $bare-exit or $tcp-broke)
               and not(log/unreachable or log/unreachable-unnamed or $ucx-failures or $ofi-failures or log/fabric-closed or $pinning-refused or log/queue-pair-help or
                       log/pml-differs)"/>
  <let id="not-fabric">This is not a fabric fault, and no MPI setting cures it.</let>

  <rules stage="30">
    <cause id="out-of-memory" finding="none" severity="error" evidence="log/out-of-memory">
      <message>The job ran out of memory. {$not-fabric}</message>
      <fix>Ask for more memory, run fewer ranks on a node, or make the program allocate less.</fix>
    </cause>

    <let id="fork-suspected" select="log/fork-fatal or ($fork-came-first and $crashes and not($failed or log/program-error))"/>
    <cause id="fork-unsafe" evidence="log/fork" severity="{if($fork-suspected, 'error', if($fork-came-first, $survivable, 'note'))}"
           when="$fork-came-first and ($fork-suspected or not($died-otherwise))">
      <message>
        A rank called fork(), system() or popen() while memory was registered, which can corrupt it.
        {if(log/fork-fatal, 'libfabric ends the job for that.',
            if($crashes, 'That may be the cause of the crash that follows; so may a fault of the program.', 'Many programs survive it.'))}
      </message>
      <fix>
        Avoid such calls after MPI_Init, or set RDMAV_FORK_SAFE=1 (IBV_FORK_SAFE on old stacks) in the environment.
        {if($may-have-openib and not(log/fork-fatal), 'Once the program is known to be safe, mpi_warn_on_fork=0 ends the warning.', '')}
      </fix>
    </cause>

    <cause id="crash" finding="none" severity="error" evidence="$crashes"
           when="not($failed or $transfer-errors/@first &lt; seen/*[1]/@first)">
      <message>
        The application crashed, with a segmentation fault or a like signal. No known fabric error comes before that, so
        most likely it is not a fabric fault.
      </message>
      <fix>
        Read the backtrace of a build with -g, and check the stack size (ulimit -s). If the crash is inside MPI, check that
        the program runs with the library that it was built with, and try once over TCP.
      </fix>
    </cause>

    <cause id="ended-first" finding="none" severity="error" evidence="log/time-limit | log/task-killed"
           when="$retry-errors and not($failed or $transfer-errors/@first &lt; seen/*[1]/@first)">
      <message>
        {if(seen/time-limit, 'The batch system ended the job', 'A rank was killed')} before any transfer failed, so most likely
        it is not a fabric fault.
      </message>
      <fix>{if(seen/time-limit, 'Ask for more time.', 'Look for the OOM killer in dmesg on that node.')}</fix>
    </cause>
  </rules>

  <rules stage="60">
    <cause id="launch-failed" finding="none" severity="error" evidence="log/launch" when="not($failed)">
      <message>The ranks could not be started. {$not-fabric}</message>
      <fix>Read the launcher's message at this line. Check the slots, the login to each node, and the paths and libraries there.</fix>
    </cause>

    <cause id="limit-reached" finding="none" severity="error" evidence="log/time-limit | log/disk-full" when="not($failed)">
      <message>
        {if(seen/disk-full, 'The job ran out of disk quota.', 'The batch system ended the job.')} The log shows no known
        fabric error, so most likely it is not a fabric fault.
      </message>
      <fix>
        {if(seen/disk-full, 'Free some space.', 'Ask for more time. If the job had stopped making progress, run ibtune diagnose --job on it while it hangs.')}
      </fix>
    </cause>

    <cause id="program-error" finding="none" severity="error" evidence="log/misuse | log/program-error" when="not($failed)">
      <message>
        {if(seen/misuse, concat('The application called MPI with arguments that do not fit (', seen/*/@error, ').'),
            'The application ended itself with an error or an abort.')}
        No known fabric error appears, so most likely it is not a fabric fault.
      </message>
      <fix>Read the program's own message, at or before this line, and check its input.</fix>
    </cause>

    <cause id="killed" finding="none" severity="error" evidence="$kills" when="not($failed)">
      <message>
        A rank was killed with signal 9, most likely because the node ran out of memory, or by the batch system. No known
        fabric error appears, so it is probably not a fabric fault.
      </message>
      <fix>Look for the OOM killer in dmesg on that node, and at the job's accounting. If so, use more memory or more nodes.</fix>
    </cause>

    <cause id="tcp-failed" finding="none" severity="error" evidence="log/tcp-btl-failed" when="not($failed)"
           follows="port-down no-connection-manager openib-disabled-for-ib">
      <message>The job runs over TCP, and a TCP connection failed. This is not a fabric fault of RDMA.</message>
      <fix>Check the firewall, and name an interface that all nodes share in btl_tcp_if_include.</fix>
    </cause>
  </rules>

  <let id="collect">
    Collect the whole output and errors of all ranks, the command line, the library's version, dmesg of the nodes and
    'ibtune probe --hosts'. Run again with
    {if($intel, 'I_MPI_DEBUG=5', if(mpi, '--mca btl_base_verbose 100 and UCX_LOG_LEVEL=info',
        '--mca btl_base_verbose 100 and UCX_LOG_LEVEL=info, or I_MPI_DEBUG=5'))}. {$without-ibtune}
  </let>
  <cause id="bad-exit" finding="none" stage="67" severity="error" evidence="log/bad-exit" when="$bare-exit and not($failed)">
    <message>A rank of the application ended with an error. No known fabric error appears, and the cause is unknown.</message>
    <fix>Read the program's own last message, before this line. {$collect}</fix>
  </cause>

  <cause id="hang" stage="68" severity="warning" evidence="log/hang" when="not($failed)">
    <message>
      <case when="$shows-openib">
        The text tells of a hang over openib. No known message shows its cause; a likely one is that registered memory ran out.
      </case>
      <case>The text tells of a hang. No known message shows its cause.</case>
    </message>
    <fix>
      <case when="$shows-openib">
        In this order: check memlock on every node{if(starts-with(log/adapter/@device, 'mlx5'), '', ', and log_num_mtt of mlx4_core')};
        {if(version-in('1.0-1.6.0'), 'move to Open MPI 1.6.1 or later;', '')} set mpi_leave_pinned=0{if(has-parameter('mpool_rdma_rcache_size_limit'),
        ', or the mpool_rdma_rcache_size_limit that ibtune advise works out', '')}; last, turn RDMA off with btl_openib_flags=305.
      </case>
      <case>While it hangs, run 'ibtune diagnose --job ID' or --hosts, and take stack traces of the ranks. {$without-ibtune}</case>
    </fix>
    <set name="mpi_leave_pinned" when="$shows-openib and not(version-in('1.0-1.2'))">0</set>
  </cause>

  <cause id="fork-harmless" finding="fork-unsafe" stage="74" severity="note" evidence="log/fork" when="not(found/@id = 'fork-unsafe')">
    <message>
      The warning about fork() {if($fork-came-first, 'is most likely not why the job died', 'comes after the crash, from printing the backtrace')}.
    </message>
  </cause>

  <cause id="unknown" finding="none" stage="99" severity="note" when="not(found[@severity != 'note'])">
    <message>
      The log shows no known fault of the fabric or its settings{if(found, ' beyond these notes', '')}. If the job failed,
      the cause is unknown.
    </message>
    <fix>{$collect}</fix>
  </cause>
</rules>
