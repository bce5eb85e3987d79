<?xml version="1.0"?>
<!-- What a running job is doing. The checks stand in the order of likely causes, and the variable that has a check's
     name holds the nodes that it is about. docs/hangs.md lists the facts. -->
<rules transport="running">
  <!-- Only these variables leave a node. Launchers' own variables are left out: they hold keys, and differ by design. -->
  <let id="setting-names">
    ^(?! .* (?i: (?&lt;!p)key | token(?!s) | secret | passw | passphrase | credential | auth | uuid | cookie) )
    (?: OMPI_MCA_ (?: btl | pml | mtl | osc | coll | mpool | rcache | opal_common | mpi_(?!oversubscribe) )
      | UCX_ | PSM[23]_ | MLX[45]_ | RDMAV_ | IBV_ | HCOLL_ | MPIR_CVAR_(?!CH3_INTERFACE)
      | FI_ (?: PROVIDER | VERBS | OFI | PSM | MLX | UCX | TCP | SOCKETS | SHM | MR_ | LOG_ | UNIVERSE | FORK )
      | I_MPI_ (?: FABRIC | DEVICE | FALLBACK | OFI | OFA | DAPL | TCP | SHM | ADJUST | EAGER | INTRANODE | TUNING
                 | WAIT | SPIN | THREAD | ASYNC | DYNAMIC | DEBUG | ROOT | PMI_LIBRARY ) )
  </let>

  <let id="seconds" select="watch/@milliseconds div 1000"/>
  <let id="working" select="look[@ranks > 0]"/>
  <let id="one-launch" select="watch/@launches = 1"/>
  <let id="spans-nodes" select="count($working) > 1"/>

  <!-- A port also carries keep-alives and file traffic, and TCP a launcher's chatter, so a trickle does not count. -->
  <let id="least-bytes" select="64 * 1024 * $seconds"/>
  <let id="least-segments" select="50 * $seconds"/>
  <let id="on-rdma" select="$working[@with_device > 0 and @rdma_bytes > $least-bytes]"/>
  <let id="on-tcp" select="$working[@tcp_connections > 0 and @tcp_segments > $least-segments]"/>
  <let id="quiet" select="$working[not(@with_device > 0 and @rdma_bytes > $least-bytes) and
                                   not(@tcp_connections > 0 and @tcp_segments > $least-segments)]"/>
  <let id="uncounted" select="$working[@with_device > 0 and @active_ports > 0 and not(@rdma_bytes)]"/>
  <let id="none-seen" select="count($quiet) = count($working)"/>
  <let id="all-quiet" select="$none-seen and not($uncounted)"/>
  <let id="look-longer">look again for longer than one step of the program takes, as with --watch 2m</let>

  <let id="no-ranks" select="look[@ranks = 0]"/>
  <check id="no-ranks" severity="{if($working, 'note', 'error')}" when="$no-ranks">
    <message>None of your MPI ranks runs here.</message>
    <fix>
      <case when="not($working)">
        Check the nodes, and that you are the job's user. If the job has not got past its launcher, see whether mpirun
        or srun can start 'hostname' on the same nodes.
      </case>
    </fix>
  </check>

  <let id="rank-stopped" select="$working[@stopped > 0]"/>
  <check id="rank-stopped" severity="error" when="$rank-stopped">
    <message>
      A signal or a debugger has stopped {sum($rank-stopped/@stopped)} of the {sum($working/@ranks)} ranks, and any rank
      that needs one of them waits.
    </message>
    <fix>Find the processes in state T with 'ps x' there. Leave the debugger, or continue them with 'kill -CONT PID'.</fix>
  </check>

  <let id="port-down" select="$working[@ports > 0 and @active_ports = 0]"/>
  <check id="port-down" severity="{if($all-quiet, 'error', 'warning')}" when="$spans-nodes and $port-down">
    <message>No RDMA port is active here, so these ranks can reach the others only over TCP, if at all.</message>
    <fix>Run 'ibtune probe' on these nodes, and check the cable, the switch port and the subnet manager.</fix>
  </check>

  <let id="memlock-low" select="$working[@memlock_bytes &lt; $GiB and not(@memlock_exempt = 1) and @ports > 0]"/>
  <let id="near-limit" select="$memlock-low[@pinned_bytes * 2 > @memlock_bytes]"/>
  <let id="tightest" select="if($near-limit, $near-limit, $memlock-low)"/>
  <check id="memlock-low" severity="{if($all-quiet and $near-limit and $spans-nodes, 'error', 'warning')}"
         when="$memlock-low and ($spans-nodes or $near-limit)">
    <message>
      <case when="$all-quiet and not($near-limit)">
        A rank may lock only {bytes($tightest/@memlock_bytes)} (ulimit -l), and no node sent anything to speak of. It has
        pinned just {bytes($tightest/@pinned_bytes)}, so the limit explains a hang only if one large request was refused.
      </case>
      <case when="$all-quiet">
        A rank may lock only {bytes($tightest/@memlock_bytes)} (ulimit -l) and has pinned
        {bytes($tightest/@pinned_bytes)}, and no node sent anything to speak of. If the job makes no progress, this is the
        likely cause: MPI can wait without end for memory that it may not register.
      </case>
      <case>
        A rank may lock only {bytes($tightest/@memlock_bytes)} (ulimit -l) and has pinned
        {bytes($tightest/@pinned_bytes)}. {if($none-seen, 'With', 'Data still moves, but with')} so little MPI can hang, fail or fall back to TCP.
      </case>
    </message>
    <fix select="$memlock-cure"/>
  </check>

  <let id="queues" select="setting[@name = 'OMPI_MCA_btl_openib_receive_queues'][@story]"/>
  <let id="receive-queues-mismatch" select="$queues/odd"/>
  <check id="receive-queues-mismatch" severity="{if($all-quiet, 'error', 'warning')}" when="$one-launch and $queues">
    <message>{$queues/@story}. The openib transport needs the same queues on every rank.</message>
    <fix>Give btl_openib_receive_queues one value for the whole job, with 'mpirun --mca'.</fix>
  </check>

  <let id="link-errors" select="$working[grew[@by >= @link_fault_at]]"/>
  <check id="link-errors" severity="warning" when="$link-errors">
    <message>
      The link is faulty now: {join($link-errors/grew[@by >= @link_fault_at]/@name, ', ')} grew during the watch.
    </message>
    <fix>Reseat or replace the cable. 'ibtune probe' on these nodes names the port.</fix>
  </check>

  <let id="timeouts" select="$working/grew[matches(@name, '^(local_ack_timeout_err|completer_retry_err|retry_exceeded_err|req_transport_retries_exceeded)$')]"/>
  <let id="retry-exceeded" select="$timeouts/parent::look[not(@rdma_bytes > 1024 * $least-bytes)]"/>
  <check id="retry-exceeded" severity="warning" when="$retry-exceeded">
    <message>
      These nodes send packets again for lack of an answer ({join($timeouts/@name, ', ')} grew), and little gets through.
      It is likely that a peer, or the path to it, is down or drops packets.
    </message>
    <fix>Run 'ibtune probe' on the job's nodes. On RoCE, check that flow control and the MTU agree along the path.</fix>
  </check>

  <let id="refusals" select="$working/grew[matches(@name, '^(rnr_nak_retry_err|rcvd_rnr_err|retry_rnr_exceeded_err)$')]"/>
  <let id="rnr-retry-exceeded" select="$refusals/parent::look[not(@rdma_bytes > 1024 * $least-bytes)]"/>
  <check id="rnr-retry-exceeded" severity="warning" when="$rnr-retry-exceeded">
    <message>
      What these nodes send is refused for lack of a receive buffer ({join($refusals/@name, ', ')} grew), and little gets
      through. It is likely that a receiving rank stays outside MPI for long, or cannot register more buffers.
    </message>
    <fix>Look at the receivers first: at their memlock limit, and at any rank that is stopped, blocked or asleep.</fix>
  </check>

  <let id="rank-blocked" select="$working[@blocked > 0]"/>
  <check id="rank-blocked" severity="warning" when="$rank-blocked">
    <message>
      {sum($rank-blocked/@blocked)} of the {sum($working/@ranks)} ranks sat in the kernel (state D) at both looks, and
      read and wrote nothing. The likely cause is a file system or a driver that does not answer.
    </message>
    <fix>There, 'ps -o pid,stat,wchan:30,comm x' shows what they wait in. Read the kernel log too.</fix>
  </check>

  <let id="rank-ended" select="$working[@ended > 0]"/>
  <check id="rank-ended" severity="{if(sum($working/@ended) = sum($working/@ranks), 'note', 'warning')}" when="$rank-ended">
    <message>{sum($rank-ended/@ended)} of the {sum($working/@ranks)} ranks ended during the watch.</message>
    <fix>If the job has failed, give its log to 'ibtune diagnose'.</fix>
  </check>

  <let id="unseen" select="$one-launch and sum($working/@ranks) &lt; $working[1]/@world_size"/>
  <check id="ranks-missing" severity="warning" when="$unseen and not($nodes-lost)">
    <message>
      The job has {$working[1]/@world_size} ranks, and only {sum($working/@ranks)} run on these nodes. Unless the rest run
      elsewhere, they have ended or never started, and it is likely that the others wait for them.
    </message>
    <fix>Name all of the job's nodes. If you did, read the job's log, and the kernel logs for a lack of memory.</fix>
  </check>

  <let id="libraries" select="trait[@name = 'the MPI library'][@story]"/>
  <let id="library-differs" select="$libraries/odd"/>
  <check id="library-differs" severity="warning" when="$one-launch and $libraries">
    <message>Nodes differ: {$libraries/@story}. Ranks of different versions can hang as they connect.</message>
    <fix>Load the same module on every node, or pass LD_LIBRARY_PATH on to the ranks.</fix>
  </check>

  <let id="differing" select="setting[@story][@name != 'OMPI_MCA_btl_openib_receive_queues']"/>
  <let id="settings-differ" select="$differing/odd"/>
  <check id="settings-differ" severity="{if($all-quiet, 'warning', 'note')}" when="$one-launch and $differing">
    <message>
      The ranks' settings differ: {join($differing[position() &lt;= 6]/@story, '; ')}{if(count($differing) > 6,
      concat('; and ', count($differing) - 6, ' more, which --json shows'), '')}.
    </message>
    <fix>
      Unless that is meant, pass each to all ranks, with 'mpirun -x NAME' or '-genv NAME VALUE', and look for start-up
      files that set it on some nodes only.
    </fix>
  </check>

  <!-- IP over InfiniBand moves a port's counters too, by no more than a packet for each segment. -->
  <let id="tcp-fallback" select="$working[@tcp_connections > 0][@with_device = 0 or
                                   (@tcp_segments > $least-segments and @rdma_bytes &lt;= 4096 * @tcp_segments)]"/>
  <let id="over-tcp" select="$spans-nodes and count($tcp-fallback) > 1"/>
  <check id="tcp-fallback" severity="{if($tcp-fallback[@ports > 0], 'warning', 'note')}" when="$over-tcp">
    <message>
      <case when="not($tcp-fallback[@with_device > 0])">
        The job {if($on-tcp, '', 'likely')} runs over TCP: these ranks have TCP connections to other nodes, and
        {if($tcp-fallback[@ports > 0], 'hold no RDMA device', 'their nodes have no RDMA adapter')}.
      </case>
      <case>
        The job likely runs over TCP: these ranks have TCP connections to other nodes, and TCP accounts for all that the
        nodes sent.
      </case>
    </message>
    <fix>
      <case when="$tcp-fallback[@ports > 0]">
        Give the job's log to 'ibtune diagnose', and its script to 'ibtune check'. 'ibtune tune' finds settings under which
        this library uses RDMA.
      </case>
    </fix>
  </check>

  <let id="ranks-asleep" select="$working[@asleep > 0]"/>
  <let id="all-asleep" select="sum($working/@asleep) = sum($working/@ranks)"/>
  <check id="ranks-asleep" severity="{if($all-asleep, 'warning', 'note')}" when="$ranks-asleep and $none-seen">
    <message>
      <case when="$all-asleep">
        No rank used the CPU, read, wrote or sent anything. The job is likely hung, unless it waits for input, a GPU or
        another program.
      </case>
      <case>
        {sum($working/@asleep)} of the {sum($working/@ranks)} ranks slept, and no counter shows a node sending. If the
        job makes no progress, it is likely that the others wait for these.
      </case>
    </message>
    <fix>To be sure, {$look-longer}. 'gdb -p PID -batch -ex bt' pauses a rank, and shows what it waits for.</fix>
  </check>

  <let id="held-up" select="boolean($rank-stopped or $rank-blocked or $rank-ended)"/>
  <let id="ranks-quiet" select="$quiet[@busy > 0]"/>
  <check id="ranks-quiet" severity="note" when="$ranks-quiet and not($held-up)">
    <message>
      <case when="not($spans-nodes)">
        The ranks are busy. Within one node they talk through shared memory, which no counter shows, so ranks that compute
        look the same as ranks that wait in MPI.
      </case>
      <case when="$uncounted[@busy > 0]">
        The ranks are busy, and their ports have no counter that shows whether they send.
      </case>
      <case>
        The ranks are busy, and these nodes sent next to nothing. Ranks that compute look the same as ranks that wait in
        MPI, so this alone is no sign of a fault.
      </case>
    </message>
    <fix>
      If the job's output does not grow either, {$look-longer}. 'gdb -p PID -batch -ex bt' pauses a rank, and shows whether
      it is inside MPI.
    </fix>
  </check>

  <let id="traits" select="trait[@name != 'the MPI library'][@story]"/>
  <let id="nodes-differ" select="$traits/odd"/>
  <check id="nodes-differ" severity="note" when="$traits">
    <message>Nodes differ: {join($traits/@story, '; ')}.</message>
  </check>

  <let id="job-healthy" select="$working"/>
  <check id="job-healthy" severity="note"
         when="$spans-nodes and count($on-rdma) = count($working) and $one-launch and not($over-tcp or $held-up or $unseen or
               $nodes-lost or $memlock-low or $link-errors or $retry-exceeded or $rnr-retry-exceeded or $queues or
               $libraries or $all-asleep)">
    <message>The job looks healthy: its ranks run and hold an RDMA device, and the ports of every node send.</message>
  </check>

  <check id="several-launches" severity="note" when="watch/@launches > 1">
    <message>
      These are the ranks of {watch/@launches} launches, judged as one, so their settings are not compared.
    </message>
    <fix>Name the nodes of one launch, or under Slurm one job with --job.</fix>
  </check>
</rules>
