<?xml version="1.0"?>
<!-- No port is up, or UCX, libfabric or DAPL finds no way to use one; and the fall-back to TCP. -->
<rules>
  <let id="check-port">
    Run ibstat on the node. Down points at the cable or the switch port; Initializing means that no subnet manager (opensm)
    is running. {if($shows-openib, 'Where RDMA is not wanted, --mca btl ^openib ends the warning.', '')}
  </let>
  <cause id="port-down" stage="13" severity="{$survivable}"
         evidence="log/no-active-port | log/link-down | log/port-inactive[not(../port-active)] | log/port-event[@event = 'PORT_ERR']">
    <message>
      <case when="seen/no-active-port or seen/port-inactive">No RDMA port is active.</case>
      <case>An RDMA port is down, or went down during the job.</case>
    </message>
    <fix>{$check-port}</fix>
  </cause>

  <cause id="no-adapter" finding="port-down" stage="20" severity="{if($failed, 'note', $survivable)}"
         evidence="log/no-interface | log/no-driver" when="not(found/@id = 'port-down')">
    <message>No usable RDMA adapter was found. That is harmless on a node that has none.</message>
    <fix>If the node has one, load its driver and install its libibverbs provider. {$check-port}</fix>
  </cause>

  <rules stage="18">
    <cause id="ucx-bad-value" finding="bad-value" severity="error" evidence="log/ucx-bad-value">
      <message>UCX cannot read the value of its variable {join(seen/*/@name, ', ')}. Open MPI may then run without UCX.</message>
      <fix>Write sizes as whole numbers with k, m or g, and without quotes. 'ibtune check' finds the line.</fix>
    </cause>

    <cause id="ucx-version" severity="{$survivable}" evidence="log/ucx-version">
      <message>The UCX that was loaded is older than the one that MPI was built with.</message>
      <fix>Put that UCX first on LD_LIBRARY_PATH, on every node.</fix>
    </cause>

    <let id="ucx-failures" select="log/ucx-no-path | log/ucx-unreachable | log/pml-ucx-refused |
                                   log/no-component[@component = 'ucx' and @framework = 'pml'] |
                                   log/no-pml | log/ucx-tcp-failed | log/ucx-nothing-usable[../no-pml or ../ucx-absent or ../intelmpi]"/>
    <cause id="ucx-no-transport" severity="{if($ucx-failures, 'error', $survivable)}"
           evidence="$ucx-failures | log/ucx-absent | log/ucx-nothing-usable" follows="memlock-low no-srq qp-exhaustion bad-value port-down">
      <message>
        <case when="seen/no-component">The ucx PML is demanded, and this build lacks it or cannot load UCX.</case>
        <case when="seen/ucx-tcp-failed">
          UCX tried TCP, and could not connect to {seen/*/@address}. Most likely it picked an interface that the nodes do not
          share, such as docker0, or the peer had died.
        </case>
        <case when="seen/ucx-absent">
          UCX was told to use {join(seen/*/@names, ', ')}, which it does not find on the node.
          {if($ucx-failures, 'What is left does not connect the ranks.', 'It goes on with what is left, which may be TCP.')}
        </case>
        <case when="seen/ucx-no-path or seen/ucx-unreachable">
          UCX has no transport that reaches a peer{if(log/ucx-tls, concat(' with UCX_TLS set to ', log/ucx-tls/@list), '')}.
          {if($intel and not(log/ucx-tls), 'Most likely the mlx provider asks for dc, which adapters before Connect-IB lack.', '')}
        </case>
        <case>Most likely the ucx PML is demanded, and it withdrew because UCX finds no transport or device that it accepts.</case>
      </message>
      <fix>
        <case when="seen/no-component">Stop demanding it (--mca pml ob1), or build Open MPI with UCX; ompi_info and ucx_info -v show what is there.</case>
        <case when="seen/ucx-tcp-failed">
          Name the adapter's port, or an interface that all nodes share, in UCX_NET_DEVICES; 'ucx_info -d' lists them. For RDMA,
          UCX_TLS must allow rc or ud.
        </case>
        <case when="$intel">
          'ucx_info -d' lists what the node has. Name such transports in UCX_TLS, or go round UCX with FI_PROVIDER=verbs.
        </case>
        <case when="seen/ucx-absent or seen/ucx-no-path or seen/ucx-unreachable">
          Remove UCX_TLS and UCX_NET_DEVICES, or name only what 'ucx_info -d' lists on every node, with sm,self among the
          transports. If it lists no adapter, check the port with ibstat, and that UCX was built with verbs.
        </case>
        <case>
          See what 'ucx_info -d' lists, and whether UCX_TLS leaves the adapter out. Without one, stop demanding UCX
          (--mca pml ob1).{if(not(mpi) or has-parameter('pml_ucx_tls'),
          ' To use UCX all the same, set pml_ucx_tls and pml_ucx_devices to any.', '')}
        </case>
      </fix>
      <set name="UCX_TLS" when="$intel and seen/ucx-no-path">rc,ud,sm,self</set>
    </cause>

    <cause id="address-unreachable" severity="error" evidence="log/ucx-address | log/rdmacm-event">
      <message>
        The peer's address cannot be reached from this port. On RoCE the likely causes are a wrong GID, a port without a
        route, or a mix of InfiniBand and Ethernet ports.
      </message>
      <fix>
        Ping the peer over the adapter's own interface. Keep to ports of one network with
        {if($may-have-openib and (seen/rdmacm-event or log/openib), 'btl_openib_if_include', 'UCX_NET_DEVICES, and pick the GID with UCX_IB_GID_INDEX')}.
      </fix>
    </cause>

    <cause id="ucx-lanes-differ" severity="error" evidence="log/ucx-reconfiguration">
      <message>
        UCX gave up because the two ends of a connection chose different ports or transports. Most likely the nodes have
        several ports, or do not all have the same.
      </message>
      <fix>Name one port in UCX_NET_DEVICES, and give all ranks the same UCX and UCX_ settings.</fix>
    </cause>

    <!-- The top bit of a Q_Key is for privileged users, and older releases of PSM3 take it from the job's random key. -->
    <cause id="psm3-key-refused" finding="ofi-provider" evidence="log/psm3-key-refused"
           severity="{if($ofi-failures or log/init-failed or log/psm-closed, 'error', $survivable)}">
      <message>
        The kernel refused libfabric's provider psm3 a queue pair{$on-device}. Most likely this release of psm3 picks a
        queue key at random, and in some jobs one that is for privileged users.
      </message>
      <fix>
        Use a newer {if($intel, 'Intel MPI', 'libfabric')}, or leave psm3 out with FI_PROVIDER=^psm3.
        {if($intel, 'Unset I_MPI_OFI_PROVIDER if it names psm3.', '')}
      </fix>
    </cause>

    <let id="ofi-failures" select="log/ofi-no-provider | log/ofi-not-opened | log/mtl-ofi-failed | log/mtl-ofi-aborted | log/ofi-info-empty |
                                   log/ofi-start[not(../ofi-no-provider or ../ofi-not-opened)] | log/fabric-closed[@fabric = 'ofi']"/>
    <cause id="ofi-provider" severity="error" evidence="$ofi-failures"
           follows="memlock-low qp-exhaustion ucx-no-transport port-down ofi-provider">
      <message>
        <case when="seen/ofi-no-provider and log/ofi-choice">
          libfabric's provider {log/ofi-choice/@provider}, which was asked for, is absent or cannot serve this node.
        </case>
        <case when="seen/ofi-no-provider or seen/ofi-info-empty">libfabric offers no provider that MPI can use on this node.</case>
        <case when="seen/mtl-ofi-aborted">libfabric's provider failed a transfer, and Open MPI ended the job.</case>
        <case>
          libfabric's provider {log/ofi-provider/@provider} could not be set up{if(seen/*/@error, concat(': ', seen/*/@error), '')}.
        </case>
      </message>
      <fix>
        <case when="seen/mtl-ofi-failed or seen/mtl-ofi-aborted">
          See what fi_info lists on the node and name one in FI_PROVIDER, or leave libfabric out with --mca mtl ^ofi.
        </case>
        <case>
          See what fi_info lists on the node. Unset FI_PROVIDER and I_MPI_OFI_PROVIDER, or set just one of them to a listed
          provider: mlx or verbs for InfiniBand, tcp as a slow stopgap. If it lists none, source Intel MPI's vars.sh or
          mpivars.sh, which sets FI_PROVIDER_PATH. FI_LOG_LEVEL=debug shows why each declines.
        </case>
      </fix>
    </cause>

    <let id="dapl-connection-failures" select="log/dapl-event[@event = 4008 or @event = 4007 or @event = 4003 or @event = 4002] |
                                               log/dapl-address | log/dapl-route | log/dapl-no-answer | log/dapl-ucm-silent"/>
    <cause id="dapl-unreachable" severity="error" evidence="$dapl-connection-failures" follows="memlock-low qp-exhaustion">
      <message>
        DAPL could not connect to a peer{if(seen/*/@event, concat(' (event ', join(seen/*/@event, ', '), ')'), '')}.
        {if(seen/dapl-route, 'The subnet manager gave no path to it.', if(seen/dapl-address, 'Its IPoIB address did not resolve.',
            if(seen/dapl-ucm-silent, 'It did not answer in time; most likely it was overloaded or had died, or its link is bad.',
               'Most likely its IPoIB address or its route did not resolve, or the peer had died.')))}
        No message size or buffer setting cures this.
      </message>
      <fix>
        Check with ibstat that every port is active and a subnet manager runs, and ping every node over ib0. If only large
        jobs fail,
        {if(seen/dapl-ucm-silent, 'raise DAPL_UCM_REP_TIME, DAPL_UCM_RTU_TIME and DAPL_UCM_RETRY',
            'lengthen the timeouts, or use an scm or ucm entry of dat.conf, which needs no ARP')}.
      </fix>
      <set name="DAPL_CM_ARP_TIMEOUT_MS" when="not(seen/dapl-ucm-silent)">10000</set>
      <set name="DAPL_CM_ROUTE_TIMEOUT_MS" when="not(seen/dapl-ucm-silent)">20000</set>
    </cause>

    <!-- Intel MPI tries the entries of dat.conf in turn, so complaints count only if none opens. -->
    <let id="dapl-refusals" select="log/dapl-library | log/dapl-entry | log/dapl-differs | log/fabric-closed[not(@fabric = 'ofi')] |
                                    log/dapl-trying[../over-tcp-fabric or sum(../dapl-trying/@count) > 2]"/>
    <cause id="dapl-provider" severity="{if(seen/fabric-closed, 'error', $survivable)}" evidence="$dapl-refusals"
           when="seen/fabric-closed or seen/dapl-differs or not(log/dapl-open or $dapl-connection-failures)" follows="memlock-low">
      <message>
        <case when="seen/dapl-differs">The ranks opened different DAPL providers.</case>
        <case when="seen/*/@fabric != 'dapl'">The fabric {seen/*/@fabric} did not open, and no fall-back is allowed.</case>
        <case>
          No DAPL provider opened. Most likely no entry of dat.conf that was tried fits the
          adapter{if(seen/dapl-library, ', or uDAPL is not installed', '')}.
        </case>
      </message>
      <fix>
        <case when="not($intel) and (mpi or log/udapl-btl)">
          Open MPI needs no DAPL on Linux: use --mca btl ^udapl. Or keep only this node's ports in /etc/dat.conf.
        </case>
        <case when="seen/*/@fabric != 'dapl'">
          Check the port with ibstat, and that I_MPI_FABRICS suits the adapter: tmi is for QLogic and Omni-Path, ofa needs
          libibverbs, and dapl an entry in /etc/dat.conf. I_MPI_DEBUG=2 shows the reason.
        </case>
        <case>
          {if(seen/dapl-library, 'Install uDAPL (libdat).', '')} Find the entry of /etc/dat.conf for the device and port that
          ibstat shows as active, and name it in
          {if(version-in('3'), 'I_MPI_DEVICE, as rdssm:ENTRY', 'I_MPI_DAPL_PROVIDER. I_MPI_FABRICS=shm:ofa needs no DAPL')}.
          I_MPI_DEBUG=2 shows each attempt.
        </case>
      </fix>
    </cause>

    <cause id="dapl-peer-lost" finding="dapl-unreachable" stage="62" severity="error" when="not($failed)"
           evidence="log/dapl-disconnect | log/dapl-event[@event &lt; 8000]">
      <message>DAPL lost its connection to a peer. Most likely that rank had died, or its link failed.</message>
      <fix>See whether the peer's ranks ended first. If not, check its port with ibstat, and ping it over ib0. {$check-fabric}</fix>
    </cause>

    <cause id="psm-closed" stage="23" severity="error" evidence="log/psm-closed" when="not($failed)">
      <message>PSM could not open the adapter. The likely causes are a port that is down, low memlock, and more ranks than contexts.</message>
      <fix>Check the port and memlock with 'ibtune probe --hosts', and try one rank to a node.</fix>
    </cause>

    <cause id="ucx-worker-failed" severity="error" evidence="log/ucx-worker" when="not($failed)">
      <message>UCX could not start, and the log does not show why.</message>
      <fix>Look for an earlier UCX ERROR line on standard output, and run 'ucx_info -d' in a job. Low memlock is a common cause.</fix>
    </cause>
  </rules>

  <let id="tcp-provider" select="log/ofi-provider[starts-with(@provider, 'tcp') or starts-with(@provider, 'sockets')]"/>
  <cause id="ofi-over-tcp" finding="ofi-provider" stage="64" severity="{$survivable}" evidence="$tcp-provider"
         when="not($failed or starts-with(log/ofi-choice/@provider, seen/*/@provider))">
    <message>libfabric chose its provider {seen/*/@provider}, which does not use RDMA.</message>
    <fix>If the nodes have adapters, see why fi_info lists neither mlx nor verbs there, and name one in FI_PROVIDER.</fix>
  </cause>

  <rules stage="80">
    <let id="over-tcp" select="log/over-tcp-btl | log/over-tcp-fabric | log/ucx-over-tcp | $tcp-provider"/>
    <cause id="tcp-fallback" severity="{if($failed, 'note', $survivable)}" evidence="$over-tcp">
      <message>The job used TCP between nodes, not RDMA.</message>
      <fix>If that was not meant, check the ports with 'ibtune probe --hosts' and the settings with 'ibtune check'.</fix>
    </cause>

    <cause id="tcp-fallback-likely" finding="tcp-fallback" severity="note"
           when="not($over-tcp or log/unreachable or log/unreachable-unnamed or log/init-failed or log/pml-ucx or $transfer-errors or
                     $died-otherwise) and allows($btl-list, 'tcp') and
                 (log/no-active-port or log/ib-policy or log/internal-queue or log/locked-memory or log/last-queue-small or
                  log/queues-malformed or log/no-xrc or log/no-cpc or log/cpc-name or found/@id = 'device-init-failed')">
      <message>
        If the job went on, it most likely fell back to TCP, unless
        {if(version-in('1-2'), 'another port or PSM', 'UCX, PSM or another port')} carried it.
      </message>
      <fix>To make such a job fail instead of running slowly, leave tcp out of the btl list.</fix>
    </cause>

    <cause id="hcoll-failed" severity="{$survivable}" evidence="log/hcoll-failed" when="not($failed)">
      <message>The HCOLL library of collectives did not start. Open MPI normally goes on with its own.</message>
      <fix>Leave it out, with coll_hcoll_enable=0.</fix>
      <set name="coll_hcoll_enable">0</set>
    </cause>

    <cause id="ucx-no-hooks" finding="no-memory-hooks" severity="{$survivable}" evidence="log/ucx-no-hooks">
      <message>UCX cannot notice when the program frees memory, so its cache of registrations is off or may go stale.</message>
      <fix>Let Open MPI tell it, with opal_common_ucx_opal_mem_hooks=1 (pml_ucx_opal_mem_hooks=1 before 4.0).</fix>
    </cause>

    <cause id="ucx-leftovers" severity="note" evidence="log/ucx-leftovers">
      <message>At MPI_Finalize, some messages had not been received or waited for. This is not a fabric fault, and stops no job.</message>
      <fix>Have the program complete every request, and receive every message.</fix>
    </cause>

    <cause id="ucx-read-limit" severity="note" evidence="log/ucx-read-limit">
      <message>UCX lowered its largest RDMA read to what the port allows. This is harmless.</message>
    </cause>
  </rules>
</rules>
