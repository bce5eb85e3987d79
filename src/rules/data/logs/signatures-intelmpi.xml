<?xml version="1.0"?>
<!-- The messages of Intel MPI, and of DAPL and libfabric under it. -->
<rules fields="dapl-host">
  <signature id="dapl-event" shows="#.{0,40}?\b(?:0x)?(?'event'[48]00\d)\b(?: from \d+:(?'peer'[\w.-]+))?">
    unexpected DAPL event | unexpected DAPL connection event | unexpected DAPL async event
  </signature>
  <signature id="dapl-address" shows="\B#" reads="#.{0,80}?DST (?'peer'\d+\.[\d.]+)">ARP_ERR | CM ADDR ERROR | DAT_CONNECTION_EVENT_UNREACHABLE</signature>
  <signature id="dapl-route" reads="#.{0,80}?DST (?'peer'\d+\.[\d.]+)">PATH_RECORD_ERR | CM ROUTE ERROR</signature>
  <signature id="dapl-no-answer">
    dapl_cma_active: CONN_ERR | dapl_cma_active: CONN_TIMEOUT | could not connect DAPL | CONN_REQUEST: SOCKOPT ERR | rdma_connect ERR
  </signature>
  <signature id="dapl-ucm-silent">
    CM_REQ retries exhausted | CM_REQUEST: retries exhausted | CM_REP retries exhausted | CM_REPLY: retries exhausted
  </signature>
  <signature id="dapl-disconnect" reads="#.{0,50}from \[\d+:(?'peer'[\w.-]+)">unexpected disconnect completion event</signature>
  <signature id="dapl-library">cannot open dynamic library libdat</signature>
  <signature id="dapl-entry" shows="#(?!open_hca)|#open_hca.{0,80}(?:not found|ERR|failed)">
    DAT: library load failure | open_hca | DAT_PROVIDER_NOT_FOUND | DAT_NAME_NOT_REGISTERED | DAT Registry: sysconfdir, bad filename |
    failed to open DAPL provider | DAPL provider is not found | dat_ia_open failed | can't open DAPL provider | could not open DAPL provider
  </signature>
  <signature id="dapl-differs">DAPL provider on rank | different DAPL provider</signature>
  <signature id="dapl-trying">trying to open default DAPL provider | trying to open DAPL provider | trying to open secondary DAPL provider</signature>
  <signature id="dapl-open">dapl data transfer mode | startup(): DAPL provider ofa | startup(): DAPL provider OpenIB</signature>
  <signature id="dapl-registration">rtc_register failed | could not register memory | dat_lmr_create</signature>
  <signature id="fabric-closed" reads="(?'fabric'\w+) #">fabric is not available and fallback</signature>
  <signature id="over-tcp-fabric">tcp data transfer mode | will use socket device</signature>

  <signature id="ofi-no-provider">
    OFI addrinfo() failed | OFI fi_getinfo() fail | OFI getinfo() failed | OFI call getinfo failed | No OFI provider | Unable to find a suitable provider
  </signature>
  <signature id="ofi-not-opened" reads="#.{0,140}?:(?'error'[a-z ]+)\)">
    OFI endpoint open failed | OFI fi_open domain failed | OFI fi_fabric failed | OFI EP enable failed | OFI fi_enable failed |
    OFI address vector open failed | OFI event queue create failure | OFI get address vector map failed | OFI call ep_enable failed
  </signature>
  <signature id="psm-closed">can't open hfi unit | can't open nic unit | PSM2 was unable to open an endpoint | PSM was unable to open an endpoint</signature>
  <signature id="psm3-key-refused" fields="psm3-host" reach="100" shows="#[a-z ]+ on (?'device'\w+): Operation not permitted">
    Failed to modify UD QP to INIT
  </signature>
  <signature id="ofi-start" shows="#.{0,200}?: OFI [\w ()]{1,50}fail">MPIDI_OFI_mpi_init_hook | MPIDI_NM_mpi_init_hook | MPIDI_OFI_init_local</signature>
  <signature id="ofi-provider" reach="60" shows="#libfabric provider: (?'provider'[\w;]+)">libfabric provider</signature>
  <signature id="ofi-transfer" reads="#[^)]{0,140}?:(?'error'Cannot allocate memory)">
    OFI poll failed | OFI tagged send failed | OFI tagged senddata failed | OFI tagged inject failed | OFI rdma write | OFI rdma read
  </signature>
  <signature id="ofi-info-empty" reach="30" shows="#fi_getinfo: -61">fi_getinfo</signature>

  <signature id="fabric-removed" reads="(?'fabric'[\w:]+) #">fabric is unknown or has been removed</signature>
  <signature id="variable-removed" shows="(?'name'I_MPI_\w+) (?:environment )?(?:variable )?#">
    has been removed from the product | environment variable is not supported
  </signature>
  <signature id="intelmpi-deprecated" shows="(?'name'I_MPI_\w+) (?:environment )?(?:variable )?#">is deprecated</signature>
  <signature id="variable-unparsed" reads="#.{0,60}?(?'name'I_MPI_\w+)">Unable to parse environment variable</signature>
</rules>
