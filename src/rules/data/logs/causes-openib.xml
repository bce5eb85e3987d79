<?xml version="1.0"?>
<!-- Why Open MPI's openib transport withdraws, and what follows from that. -->
<rules>
  <rules stage="12">
    <cause id="last-queue-small" finding="receive-queues-invalid" severity="error" evidence="log/last-queue-small">
      <message>
        The last of btl_openib_receive_queues{if(seen/*/@buffer, concat(', of ', seen/*/@buffer, ' bytes,'), '')} is
        smaller than the largest fragment{if(seen/*/@send, concat(', of ', seen/*/@send), '')}, so openib is off.
      </message>
      <fix>
        Lower btl_openib_max_send_size to the size of the last queue, or enlarge that queue. The eager limit must not
        exceed it either.
      </fix>
      <set name="btl_openib_max_send_size" when="seen/*/@buffer >= 12288" select="seen/*/@buffer"/>
    </cause>

    <cause id="receive-queues-invalid" severity="error"
           evidence="log/queues-malformed | log/no-xrc | log/xrc-manager | log/free-list-small">
      <message>
        <case when="seen/no-xrc">
          btl_openib_receive_queues has XRC (X) queues, which this build or adapter lacks, so openib is off.
        </case>
        <case when="seen/xrc-manager">The connection manager does not suit the kind of btl_openib_receive_queues.</case>
        <case when="seen/free-list-small">btl_openib_free_list_max is too small for the receive queues, so openib is off.</case>
        <case>btl_openib_receive_queues is invalid{if(seen/*/@spec, concat(' at ', seen/*/@spec), '')}, so openib is off.</case>
      </message>
      <fix>
        <case when="seen/no-xrc">Write S in place of X, or remove the setting.</case>
        <case when="seen/xrc-manager">Remove btl_openib_cpc_include, so that Open MPI picks one that does.</case>
        <case when="seen/free-list-small">Remove that setting; its default, -1, is no limit.</case>
        <case>
          Write each queue as P,size,count,low,window or S,size,count,low,sends with low below count, join them with
          colons, and use no quotes in a file. X queues mix with no others. 'ibtune check' finds the faulty field.
        </case>
      </fix>
    </cause>

    <cause id="no-queue-fits" finding="receive-queues-invalid" severity="error" evidence="log/no-queue-fits">
      <message>openib has no receive queue that is large enough for a fragment.</message>
      <fix>
        Make the last of btl_openib_receive_queues at least as large as btl_openib_max_send_size and btl_openib_eager_limit.
      </fix>
    </cause>

    <cause id="receive-queues-mismatch" severity="error" evidence="log/queues-differ | log/queues-differ-locally">
      <message>
        Two adapters {if(seen/queues-differ, 'of the job', 'of one node')} get different receive queues from the device
        INI, so they cannot work together.
      </message>
      <fix>
        Give all ranks one btl_openib_receive_queues, on the command line or in a file that every node reads. Per-peer
        queues suit every adapter.{if(seen/queues-differ-locally, ' Or pick one adapter with btl_openib_if_include.', '')}
      </fix>
      <set name="btl_openib_receive_queues">
        <case when="matches(seen/*/@remote, '^(P[0-9,]+:)*P,65536,[0-9,]*[0-9]$')" select="seen/*/@remote"/>
        <case select="$per-peer-layout"/>
      </set>
    </cause>

    <cause id="link-types-differ" severity="error" evidence="log/link-types-differ">
      <message>The job mixes InfiniBand ports with RoCE or iWARP ports, which cannot reach each other.</message>
      <fix>Name ports of one kind in btl_openib_if_include.</fix>
    </cause>

    <cause id="port-choice-invalid" severity="error" evidence="log/include-and-exclude | log/gid-index | log/ucx-bad-gid">
      <message>
        <case when="seen/ucx-bad-gid">UCX tried a port that has no usable GID at the chosen index.</case>
        <case when="seen/gid-index">btl_openib_gid_index is beyond the port's GID table.</case>
        <case>More than one of openib's if_include, if_exclude, ipaddr_include and ipaddr_exclude is set.</case>
      </message>
      <fix>
        <case when="seen/ucx-bad-gid">
          Name only the ports that are meant for MPI in UCX_NET_DEVICES. Unset UCX_IB_GID_INDEX, or pick an index that
          'ibv_devinfo -v' lists for them on every node.
        </case>
        <case when="seen/gid-index">Pick an index that 'ibv_devinfo -v' lists on every node.</case>
        <case>Keep one. 'ibtune check' shows where each is set.</case>
      </fix>
    </cause>

    <cause id="eager-limit-low" severity="error" evidence="log/eager-limit-low">
      <message>An eager limit is smaller than Open MPI's own header.</message>
      <fix>Remove the setting, or write it in plain bytes: before 1.7.3, 32k means 32.</fix>
    </cause>

    <cause id="fork-unsupported" finding="fork-unsafe" severity="error" evidence="log/fork-unsupported">
      <message>Support for fork() was demanded, and the node's verbs library cannot give it, so openib is off.</message>
      <fix>Remove the want_fork_support setting, or update the RDMA stack.</fix>
    </cause>
  </rules>

  <let id="use-ucx">
    Use UCX, with a build that has it: --mca pml ucx --mca btl ^openib. If UCX already carries the job, leaving openib out
    only ends the warning. To use openib instead, set btl_openib_allow_ib to 1.
  </let>

  <let id="openib-demanded" select="contains($btl-list, 'openib') and not(starts-with($btl-list, '^') or log/pml-ucx)"/>
  <!-- The severity of openib's withdrawal. -->
  <let id="withdrawal" select="if(log/pml-ucx and not(log/unreachable), 'note', $survivable)"/>

  <rules stage="14">
    <cause id="openib-disabled-for-ib" severity="{$withdrawal}" evidence="log/ib-policy">
      <message>Open MPI 4 does not let openib use InfiniBand ports; it leaves them to UCX.</message>
      <fix>{$use-ucx}</fix>
      <set name="btl" when="not($openib-demanded)">^openib</set>
      <set name="btl_openib_allow_ib" when="$openib-demanded">1</set>
    </cause>

    <let id="first-queue-is-shared" select="log/first-queue-shared or (not(log/cpc-name or log/no-address) and
                                            contains(log/no-cpc/@attempted, 'rdmacm') and not(version-in('1')))"/>
    <cause id="no-connection-manager" severity="{$withdrawal}" follows="memlock-low receive-queues-invalid"
           evidence="log/no-cpc | log/first-queue-shared | log/cpc-name | log/no-address | log/cpc-skipped[../unreachable]">
      <message>
        <case when="seen/cpc-name">The connection manager {seen/*/@name} is not in this build, so openib is off.</case>
        <case when="seen/first-queue-shared">
          The connection manager rdmacm, the only one for RoCE and iWARP, declined because the first receive queue is
          not per-peer. So openib cannot use the port.
        </case>
        <case>
          No connection manager can serve the port{$on-device}, so openib leaves it out. Most likely it is a RoCE or
          iWARP port, which only rdmacm serves. This is harmless if the job uses another port, or UCX.
        </case>
      </message>
      <fix>
        <case when="seen/cpc-name">
          Remove btl_openib_cpc_include, or name udcm or rdmacm; oob and xoob ended with Open MPI 1.7.3.
        </case>
        <case>
          {if(seen/*/@attempted and not(contains(seen/*/@attempted, 'rdmacm')),
              'rdmacm was not tried: build Open MPI with librdmacm, and allow it in btl_openib_cpc_include.', '')}
          rdmacm needs an IP address on the port, and a per-peer (P) queue first in btl_openib_receive_queues. If the port
          is not meant for MPI, leave it out with btl_openib_if_exclude; with UCX, use --mca btl ^openib.
        </case>
      </fix>
      <set name="btl_openib_receive_queues" when="$first-queue-is-shared"
           select="if(starts-with(seen/*/@device, 'mlx'), $shared-layout, $per-peer-layout)"/>
    </cause>

    <cause id="port-missing" severity="{$survivable}" evidence="log/missing-port">
      <message>openib's list of ports names {known(seen/*/@names, 'some')} that the node lacks.</message>
      <fix>Use the names that ibstat prints there. They may differ between nodes.</fix>
    </cause>

    <cause id="ini-unread" severity="{$survivable}" evidence="log/ini-missing | log/ini-malformed">
      <message>A device INI file {if(seen/ini-missing, 'cannot be read on this node', 'has faults, so parts of it are ignored')}.</message>
      <fix>Keep it where every node sees it, and run 'ibtune check' on it.</fix>
    </cause>
  </rules>

  <rules stage="16">
    <cause id="unknown-device" severity="{$withdrawal}" evidence="log/no-preset">
      <message>
        Open MPI's device INI does not list this adapter{if(seen/*/@part,
        concat(' (vendor ', seen/*/@vendor, ', part ', seen/*/@part, ')'), '')}. openib still works, but more slowly: with an
        MTU of 1024 and no eager RDMA.
      </message>
      <fix>
        Add the part ID to its family's section of mca-btl-openib-{if(version-in('1.2'), 'hca', 'device')}-params.ini, or
        use a newer release; 'ibtune emit' writes such a file. If UCX carries the job, use --mca btl ^openib.
      </fix>
    </cause>

    <cause id="openib-likely-disabled" finding="openib-disabled-for-ib" severity="{$withdrawal}" evidence="log/device-init"
           when="not(log/device-unreadable or found[@id != 'registrable-memory-low' and @id != 'unknown-device']) and
                 (not(mpi) or version-in('4'))">
      <message>
        openib could not use the adapter{if(seen/*/@device, concat(' ', seen/*/@device), '')}. The likely cause is that
        Open MPI 4 leaves InfiniBand ports to UCX; a build with UCX does not say so, and runs well all the same.
      </message>
      <fix>{$use-ucx}</fix>
      <set name="btl" when="not($openib-demanded)">^openib</set>
      <set name="btl_openib_allow_ib" when="$openib-demanded">1</set>
    </cause>

    <cause id="device-init-failed" severity="{$survivable}" evidence="log/device-init | log/device-unreadable"
           when="not(found/@id = 'openib-disabled-for-ib')"
           follows="memlock-low registrable-memory-low no-srq qp-exhaustion queue-refused receive-queues-invalid
                    receive-queues-mismatch port-choice-invalid no-connection-manager port-down">
      <message>openib could not use an adapter.</message>
      <fix>
        <case when="seen/device-unreadable">Most likely Open MPI was built against another libibverbs; build it again on this RDMA stack.</case>
        <case>Run again with --mca btl_base_verbose 100 for the reason, and check the node with 'ibtune probe'.</case>
      </fix>
    </cause>
  </rules>

  <rules stage="24">
    <let id="lacks-local-path" select="log/unreachable[@same_host or (@attempted and not(contains(@attempted, 'self')))] |
                                       log/unreachable-itself | log/unreachable-unnamed[not(allows($btl-list, 'self'))]"/>
    <let id="list-with-local-path">
      <case when="not(mpi) or not($btl-list) or starts-with($btl-list, '^')"/>
      <case select="allowing(allowing($btl-list, 'self'), $local-btl)"/>
    </let>
    <cause id="no-local-transport" severity="error" evidence="$lacks-local-path"
           follows="memlock-low no-srq receive-queues-invalid">
      <message>
        <case when="contains(seen/*/@attempted, 'self') and matches(seen/*/@attempted, 'sm|vader')">
          Shared memory does not connect two processes on one node. Most likely one was spawned, and then needs a network
          transport such as tcp.
        </case>
        <case when="contains(seen/*/@attempted, 'self')">Two ranks on one node have no shared-memory transport between them.</case>
        <case>A rank cannot reach itself or its node's other ranks. Most likely the btl list lacks self.</case>
      </message>
      <fix>
        Put both self and the shared-memory transport, {$local-btl-name}, in the btl list; or remove the list.
        {if(matches(seen/*/@attempted, 'sm|vader') and not(contains(seen/*/@attempted, 'tcp')), 'For spawned processes add tcp.', '')}
      </fix>
      <set name="btl" select="$list-with-local-path"/>
    </cause>

    <cause id="peer-unreachable" severity="error" when="not($lacks-local-path)"
           evidence="log/unreachable | log/pml-differs | log/unreachable-unnamed[not(../unreachable)]"
           follows="memlock-low no-srq qp-exhaustion queue-refused receive-queues-invalid receive-queues-mismatch link-types-differ
                    port-choice-invalid openib-disabled-for-ib no-connection-manager port-down port-missing device-init-failed
                    ucx-no-transport">
      <message>Two ranks, most likely on different nodes, have no transport in common.</message>
      <fix>
        <case when="$btl-list and not(starts-with($btl-list, '^') or matches($btl-list, 'openib|tcp|uct|ofi|udapl|usnic|mx|gm'))">
          The btl list {$btl-list} reaches no other node. Add {if($may-have-openib, 'openib or ', '')}tcp to it, or remove it.
        </case>
        <case>
          Check with 'ibtune probe --hosts' that each node has an active port on the same subnet, and that all use the same
          build and btl list. --mca btl_base_verbose 100 shows why a transport withdrew.
        </case>
      </fix>
    </cause>
  </rules>

  <cause id="loopback" finding="no-local-transport" stage="50" severity="warning" evidence="log/btl-list[last()]"
         when="$transfer-errors/@same_host and allows($btl-list, 'openib') and
               not(allows($btl-list, 'sm') or allows($btl-list, 'vader') or allows($btl-list, 'smcuda'))">
    <message>The btl list {$btl-list} has no shared memory, so ranks of one node talk through the adapter.</message>
    <fix>Add {$local-btl-name} to it.</fix>
    <set name="btl" select="$list-with-local-path"/>
  </cause>

  <rules stage="70">
    <cause id="default-gid-prefix" severity="note" evidence="log/gid-prefix">
      <message>
        Several active ports have the factory subnet prefix. That is harmless if they are all on one fabric. On separate
        fabrics, Open MPI pairs ports that cannot reach each other.
      </message>
      <fix>
        Give each separate fabric its own subnet_prefix in its subnet manager. On a single fabric, silence the warning by
        setting btl_openib_warn_default_gid_prefix to 0.
      </fix>
    </cause>

    <cause id="queues-wasteful" finding="receive-queues-invalid" severity="note" evidence="log/last-queue-large | log/credit-window">
      <message>
        btl_openib_receive_queues works, but
        {if(seen/last-queue-large, 'its last queue is larger than any fragment, which wastes memory', 'a credit window is small')}.
      </message>
      <fix>
        {if(seen/last-queue-large, 'Make that size equal to btl_openib_max_send_size.', 'Make the window at least count minus low.')}
      </fix>
    </cause>
  </rules>
</rules>
