<?xml version="1.0"?>
<!-- Open MPI's messages, from 1.2 on. A help message that is repeated shows only as its topic, after "help-....txt /". -->
<rules>
  <field id="failed-call" reads="#.*?Function: (?'function'\w+)"/>
  <field id="errno-text" reads="#.*?\bErr(?:or|no)(?: says)?:? ?(?:\(\):? )?(?'error'Cannot allocate memory|Invalid argument|Function not implemented|Operation not \w+)"/>

  <rules reach="1500" fields="help-host help-device">
    <signature id="locked-memory" shows="#.{0,30}locked memory" fields="help-host help-device failed-call"
               reads="Memlock limit: (?'limit'\w+)">allocate some</signature>
    <signature id="locked-memory-again" reach="10">init-fail-no-mem</signature>
    <signature id="registrable-memory"
               reads="Registerable memory: (?'registrable'\d+) MiB Total memory: (?'total'\d+)">
      registering part of your physical memory | reg mem limit low
    </signature>
    <signature id="registration-refused">failed to register memory in the driver | mem-reg-fail</signature>
    <signature id="internal-queue" shows="#(?:init|.{0,20}queue)" fields="help-host help-device failed-call errno-text">
      create an internal | init-fail-create-q
    </signature>
    <signature id="queue-pair-help" shows="#(?!failed to create a queue pair \(QP\):)">
      failed to create a queue pair | txt / ibv_create_qp failed
    </signature>
    <!-- From the launcher's own channel over UD, which a job does without. -->
    <signature id="launcher-queue" shows="#[^(]+\((?:QP|MR)\):" fields="help-host errno-text">
      failed to create a queue pair | failed to register memory region
    </signature>
    <signature id="no-queue-fits" fields="line-host">mca_btl_openib_alloc: Assertion</signature>

    <signature id="last-queue-small"
               reads="Largest buffer size: (?'buffer'\d+) Maximum send fragment size: (?'send'\d+)">
      parameter is smaller than the maximum | biggest qp size is too small
    </signature>
    <signature id="last-queue-large">parameter is larger than the maximum | biggest qp size is too big</signature>
    <signature id="queues-malformed" reads="Bad queue specification: (?'spec'\S+)">
      invalid per-peer receive queue | invalid shared receive queue | invalid queue pair type | No queue pairs were defined |
      number of buffers for a queue pair specified | invalid pp qp specification | invalid srq specification |
      invalid qp type in receive_queues
    </signature>
    <signature id="no-xrc">compiled without XRC support | does not have XRC capabilities | txt / No XRC support</signature>
    <signature id="xrc-manager">oob" OpenFabrics (openib) connection</signature>
    <signature id="free-list-small">freelist size that was specified | freelist too small</signature>
    <signature id="credit-window">rd_win specification is non optimal</signature>
    <signature id="queues-differ" fields="help-host help-peer"
               reads="Remote queues: (?'remote'[PSX],[\dPSX,:]+)">
      receive queue configuration for the OpenFabrics | unsupported queues configuration
    </signature>
    <signature id="queues-differ-locally">two devices on a single server | conflicting receive_queues</signature>
    <signature id="link-types-differ" fields="help-host help-peer">different OpenFabrics transport types</signature>

    <signature id="no-cpc" reads="CPCs attempted: (?'attempted'(?:(?:rdmacm|udcm|x?oob|ibcm)(?:, )?)+)">
      No OpenFabrics connection schemes | no cpcs for port
    </signature>
    <signature id="cpc-name" reads="Invalid name: (?'name'\w+)">invalid CPC name | cpc name not found</signature>
    <signature id="no-address">device does not have an IP address</signature>
    <signature id="rdmacm-event" fields="help-host help-peer" reads="Error name: (?'event'\w+)">RDMA CM returned an event error</signature>

    <signature id="ib-policy">infiniband ports on a device | ib port not selected</signature>
    <signature id="device-init">
      error initializing an OpenFabrics device | errors during IB HCA initialization | error in device init | error in hca init
    </signature>
    <signature id="no-preset" reads="vendor ID: (?'vendor'0x\w+) \w+ vendor part ID: (?'part'\d+)">
      No preset parameters were found | No HCA parameters were found | no device params found | no hca params found
    </signature>
    <signature id="ini-missing">read an INI</signature>
    <signature id="ini-malformed" shows="In parsing [^#]*#">BTL parameter file</signature>
    <signature id="gid-prefix" reads="on host '(?'host'[\w.-]+)">default subnet GID prefix | txt / default subnet prefix</signature>
    <signature id="gid-index">GID index that was too large</signature>
    <signature id="no-active-port" reads="on host '(?'host'[\w.-]+)">no active ports detected | txt / no active ports found</signature>
    <signature id="no-interface" shows="^(?!.*#.*Module: (?!OpenFabrics|OpenIB))">
      unable to find any relevant network interfaces | was unable to find any HCAs | btl:no-nics
    </signature>
    <signature id="missing-port" reads="Nonexistent entities: (?'names'\S+)">nonexistent OpenFabrics devices</signature>
    <signature id="include-and-exclude">more than one of the btl_openib_if_include</signature>
    <signature id="port-event" shows="IBV_EVENT_(?'event'\w+)">has reported a network error event</signature>
    <signature id="eager-limit-low">too low for Open MPI to function</signature>
    <signature id="no-memory-hooks">memory registration hooks were found</signature>
    <signature id="freed-in-flight">free memory that is still being used</signature>
    <signature id="fork" fields="">
      system call to create a child process | warn-fork | yet a fork() has been issued
    </signature>
    <signature id="fork-fatal" fields="">EFA provider is operating in</signature>
    <signature id="fork-unsupported">fork() support was requested</signature>

    <signature id="deprecated" reads="Deprecated (?:parameter|variable): (?'name'\w+)(?:.*?New variable: (?'successor'\w+))?">
      deprecated MCA parameter value | deprecated MCA variable value | txt / deprecated mca
    </signature>
    <signature id="sm-removed">"sm" BTL is no longer available | btl sm is dead</signature>
    <signature id="bad-mca-value" reads="Variable: (?'name'\w+)">
      invalid value was supplied for an | invalid MCA parameter value was found
    </signature>
    <signature id="no-component" reads="Framework: (?'framework'\w+) Component: (?'component'\w+)">requested component was not found</signature>
    <signature id="no-pml">No components were able to be opened in the pml</signature>
    <signature id="unreachable" fields=""
               reads="Process 1 \S+ is on host: (?'host'[\w.-]+) Process 2 \S+ is on host: (?:unknown!?|(?'peer'[\w.-]+))(?: BTLs attempted:(?'attempted'(?: (?:self|sm|vader|smcuda|openib|tcp|uct|ofi|usnic|udapl))*))?">
      unable to reach each other
    </signature>
    <signature id="unreachable-itself" reach="60" shows="Process (\S+) is #unable to reach \1 ">unable to reach</signature>
    <signature id="unreachable-unnamed" reach="60" shows="Process (\S+) is #unable to reach (?!\1 )\d|#PML add procs failed.{0,20}Unreachable|#at least one">
      unable to reach | PML add procs failed | at least one MPI process is unreachable
    </signature>
    <signature id="udapl-btl" reach="10">uDAPL Registry | btl_udapl | uDAPL BTL</signature>
    <signature id="retry-help" reach="2200" fields="help-host help-peer help-device">
      InfiniBand retry count between two | pp retry exceeded
    </signature>
    <signature id="rnr-help" fields="help-host help-peer help-device">retry count on a per-peer | pp rnr retry exceeded</signature>
    <signature id="rnr-shared" fields="help-host help-peer help-device">retry count on a shared receive | srq rnr retry exceeded</signature>
    <signature id="mtl-ofi-aborted">OFI MTL is aborting</signature>
    <signature id="mtl-ofi-failed">failed an OFI Libfabric library call</signature>
  </rules>

  <rules fields="line-host">
    <signature id="first-queue-shared">only supported when the first QP is a PP</signature>
    <signature id="device-unreadable">error obtaining device attributes | ibv_exp_query_device: invalid comp_mask</signature>
    <signature id="cpc-skipped">CPC unavailable for use on | no CPCs available | no cpcs found</signature>
    <signature id="registration-error" shows="#.{0,120}(?:allocate memory|Resource temporarily|errno = 12\b)">
      error registering openib memory | ibv_reg_mr | ibv_exp_reg_mr | reg_mr Cannot | fi_mr_reg |
      error registering memory region | failed to register memory. errno | hfi_userinit: mmap | Unable to register MR
    </signature>
    <signature id="registration-bad-address" shows="#.{0,120}Bad address">ibv_reg_mr | ibv_exp_reg_mr</signature>
    <signature id="hcoll-failed">ml_discover_hierarchy exited with error | Hcol library init failed</signature>
    <signature id="pool-refused" shows="#.{0,60}chunk: (?:Input/output error|Out of memory)">Failed to allocate memory pool</signature>
    <signature id="request-unmet" shows="handle_connect_request\] #">rdmacm_setup_qp error</signature>
    <signature id="pml-ucx-refused">PML ucx cannot be selected</signature>
    <signature id="pml-differs">selected pml ucx, but peer | selected pml ob1, but peer | selected pml cm, but peer</signature>
    <signature id="over-tcp-btl">Using tcp btl for send | Using tcp btl to</signature>
    <signature id="tcp-btl-failed">
      mca_btl_tcp_endpoint_complete_connect | failed to TCP connect to a peer | received unexpected process identifier
    </signature>
  </rules>
</rules>
