<?xml version="1.0"?>
<!-- What `check` finds in the way that a setting is written down, whatever the library. -->
<rules>
  <!-- The settings that a check of another one may look at, as given/@NAME, unsure/@NAME or fixed('NAME'). -->
  <let id="companions">
    btl pml mtl osc mpi_leave_pinned mpi_leave_pinned_pipeline -x
    btl_openib_receive_queues btl_openib_eager_limit btl_openib_max_send_size btl_openib_cpc_include
    btl_openib_cpc_exclude btl_openib_if_include btl_openib_if_exclude btl_openib_ipaddr_include
    btl_openib_ipaddr_exclude btl_openib_allow_ib btl_openib_use_eager_rdma btl_openib_max_eager_rdma
    btl_openib_rdma_pipeline_frag_size
    btl_openib_device_param_files btl_tcp_if_include btl_tcp_if_exclude oob_tcp_if_include oob_tcp_if_exclude
    UCX_TLS UCX_RC_SEG_SIZE UCX_RC_RX_QUEUE_LEN UCX_RC_RX_BUFS_GROW UCX_RC_TX_BUFS_GROW UCX_UD_RX_QUEUE_LEN
    UCX_UD_RX_BUFS_GROW UCX_UD_TX_BUFS_GROW
    I_MPI_FABRICS I_MPI_FABRICS_LIST I_MPI_OFI_PROVIDER I_MPI_DAPL_UD I_MPI_DAPL_BUFFER_NUM
    FI_PROVIDER FI_OFI_RXM_BUFFER_SIZE FI_OFI_RXM_MSG_RX_SIZE FI_OFI_RXM_MSG_TX_SIZE FI_OFI_RXM_USE_SRX
  </let>

  <let id="name" select="string(this/@name)"/>
  <let id="value" select="string(this/@value)"/>
  <!-- Whether the setting's value and its company are both known. -->
  <let id="whole" select="$value != '' and this/@fragment = 0"/>
  <let id="for-openmpi" select="not(mpi) or mpi/@family = 'openmpi'"/>
  <let id="ranks-per-node" select="number(known(job/@ppn, file/@ppn))"/>
  <let id="several-nodes" select="job/@nodes &gt; 1 or (file/@nodes &gt; 1 and file/@launches = 1)"/>

  <!-- Open MPI stops reading a plain number at the first other letter, but not a switch or a choice. -->
  <let id="ends-early"
       select="(this/@form = 'ini' and $name != 'receive_queues') or
               (this/@form = 'mca' and matches($value, '^-?\d+[kKmMgG]?$') and
                (version-in('1.0-1.7.2') or not($is-switch or matches($name, '_verbose$'))))"/>
  <let id="is-switch" select="if(this/@type, not(matches(this/@type, '^(int|size|unsigned)$')), matches($value, '^(-1|0|1)$'))"/>

  <setting-check id="quotes-in-value" about=".*" severity="warning" when="this/@flaw = 'quotes'">
    <message>Here the quotes become a part of the value, so it is misread.</message>
    <fix>Remove the quotes.</fix>
  </setting-check>

  <setting-check id="comment-in-value" about=".*" severity="{if($ends-early, 'note', 'warning')}"
                 when="this/@flaw = 'comment'">
    <message>
      The comment becomes a part of the value{if($ends-early, ', which does no harm to a number', ', so it is misread')}.
    </message>
    <fix>Put the comment on a line of its own.</fix>
  </setting-check>

  <setting-check id="carriage-return" about=".*" severity="warning"
                 when="this/@flaw = 'return' and this/@form != 'command' and not($ends-early)">
    <message>The line ends in a carriage return, which becomes a part of the value, so it is misread.</message>
    <fix>Save the file with Unix line ends, or run dos2unix on it.</fix>
  </setting-check>

  <setting-check id="set-twice" about=".*" severity="note"
                 when="matches(file/@kind, '^(mca|ucx.conf)$') and this/@earlier != this/@value">
    <message>This replaces the value {this/@earlier} from {this/@earlier_place}.</message>
    <fix>Remove one of the two.</fix>
  </setting-check>

  <setting-check id="memlock-in-script" about="ulimit -l"
                 severity="{if(matches($value, '^\d+$') and not(file/@scheduler = 'slurm'), 'warning', 'note')}"
                 when="file/@scheduler or file/@launches &gt; 0">
    <message>
      'ulimit -l' in a job script cannot go above the hard limit, and reaches only the node that runs the
      script{if(file/@scheduler = 'slurm', ', unless Slurm propagates it', '')}. Ranks on the other nodes keep the limit of
      the daemon that starts them.
    </message>
    <fix>
      Make memlock unlimited for the batch daemon and sshd on every node, and confirm it by running 'ulimit -l' there
      through the launcher.
    </fix>
  </setting-check>
</rules>
