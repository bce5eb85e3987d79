<?xml version="1.0"?>
<!-- What the libraries printed when faults were provoked. The logs are in tests/data/logs. -->
<rules>
  <signature id="psm3-registration" fields="psm3-host" shows="#.{0,60}Cannot allocate memory">
    Unable to alloc send buffer MR | Unable to alloc recv buffer MR
  </signature>
  <signature id="ofi-no-memory" reach="160" shows="#.{0,100}Cannot allocate memory">
    OFI tagged send failed | OFI tagged senddata failed | OFI tagged inject failed | OFI tagged recv failed
  </signature>
  <cause id="provider-memlock" finding="memlock-low" stage="10" severity="error"
         evidence="log/psm3-registration | log/ofi-no-memory[not(../out-of-memory)]" when="not($memlock-named or $memlock-unlimited)">
    <message>
      {if(seen/psm3-registration, 'PSM3 could not register its buffers', 'libfabric got no memory for a transfer')}. Most
      likely the limit on locked memory (memlock) is too low.
    </message>
    <fix>{$raise-memlock}</fix>
  </cause>

  <!-- Frame 0 is the signal's handler, so frame 1 is where the fault was. -->
  <signature id="crash-connecting" fields="line-host" reach="400" shows="\[ ?1\] \S*#mca_btl_openib\.so.{0,300}event_base_loop">
    mca_btl_openib.so
  </signature>
  <cause id="crash-connecting" finding="receive-queues-mismatch" stage="28" severity="error"
         evidence="log/crash-connecting" when="$crashes and not($failed)">
    <message>
      A rank crashed inside openib, as it set up a connection, and not in the program. One likely cause is
      that ranks have different numbers of receive queues.
    </message>
    <fix>
      Give btl_openib_receive_queues one value for the whole job, with 'mpirun --mca'; adapters of different models have
      different defaults. If all ranks have the same already, try a newer Open MPI, or UCX.
    </fix>
  </cause>

  <signature id="crash-posting" fields="line-host" reach="200" shows="#.{0,160}endpoint_cpc_complete">
    mca_btl_openib_endpoint_post_recvs
  </signature>
  <cause id="crash-posting" finding="no-local-transport" stage="27" severity="error" evidence="log/crash-posting"
         when="$crashes and not($failed or contains($btl-list, 'self'))">
    <message>
      A rank crashed inside openib as a connection came up, and not in the program. One likely cause is a btl list without
      self, so that a rank sends to itself through the adapter.
    </message>
    <fix>Put self and {$local-btl-name} in the btl list. If they are there, try a newer Open MPI, or UCX.</fix>
  </cause>

  <signature id="endpoint-refused" reach="160" shows="#.{0,100}Invalid argument">OFI EP enable failed</signature>
  <cause id="verbs-queues-too-large" stage="19" severity="note" evidence="log/endpoint-refused"
         when="not(log/ofi-provider[not(starts-with(@provider, 'verbs'))] or found/@id = 'memlock-low')">
    <message>
      If the provider is verbs, it may have asked for more completion entries than the adapter has (max_cqe in
      'ibv_devinfo -v'), or for more memory than may be locked.
    </message>
    <fix>
      Try FI_OFI_RXM_MSG_TX_SIZE=16 and FI_OFI_RXM_MSG_RX_SIZE=8, and check 'ulimit -l' through mpirun. 'ibtune tune' works
      out sizes that fit.
    </fix>
  </cause>
</rules>
