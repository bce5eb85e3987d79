<?xml version="1.0"?>
<!-- What the node's kernel, limits or installed packages deny to MPI. -->
<rules>
  <rules stage="29">
    <cause id="single-copy-refused" finding="none" severity="{if(seen/proc-link-refused or seen/cma-refused, 'error', 'warning')}"
           evidence="log/cma-short-read | log/cma-refused | log/proc-link-refused" when="not($failed)">
      <message>
        A rank may not read the memory of another on its node, as in a container or under a strict ptrace policy. This is
        not a fabric fault.
      </message>
      <fix>
        <case when="seen/proc-link-refused">Let UCX share memory by name, with UCX_POSIX_USE_PROC_LINK=n.</case>
        <case when="seen/cma-refused">Run all ranks of a node in one user namespace, or leave cma out of UCX_TLS.</case>
        <case>
          Run all ranks of a node in one user namespace, or copy through shared memory with
          {if(mpi, if(version-in('5-'), 'smsc=^cma', 'btl_vader_single_copy_mechanism=none'),
              'btl_vader_single_copy_mechanism=none (smsc=^cma from Open MPI 5)')}.
        </case>
      </fix>
    </cause>

    <cause id="shared-memory-refused" finding="none" severity="error" evidence="log/shared-memory-refused" when="not($failed)">
      <message>The node refused a segment of shared memory. This is not a fabric fault.</message>
      <fix>Check the free space in /dev/shm and the limits that 'ipcs -l' shows, and remove segments that dead jobs left.</fix>
    </cause>

    <cause id="open-files" finding="none" severity="error" evidence="log/open-files" when="not($failed)">
      <message>A process reached its limit of open files. {$not-fabric}</message>
      <fix>Raise nofile where the job's limits are set. TCP needs a socket for each peer, so check also that the job is on RDMA.</fix>
    </cause>
  </rules>

  <cause id="daemon-lost" finding="none" stage="66" severity="error" evidence="log/daemon-lost" when="not($failed)">
    <message>
      The launcher lost its daemon on a node. It talks over TCP, and no known fabric error appears, so most likely that node
      failed or ran out of memory.
    </message>
    <fix>Read dmesg and the batch system's log on that node.</fix>
  </cause>

  <cause id="driver-unloadable" stage="80" severity="note" evidence="log/driver-unloadable">
    <message>
      libibverbs could not load {if(seen/*/@driver, concat('its provider ', join(seen/*/@driver, ', ')), 'its list of providers')}.
      That is harmless if the job's adapters need another.
    </message>
    <fix>If ibv_devinfo misses an adapter in the job, install the providers that belong to this libibverbs, in the container too.</fix>
  </cause>
</rules>
