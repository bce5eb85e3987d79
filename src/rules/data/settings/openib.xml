<?xml version="1.0"?>
<!-- openib's receive queues against the sizes and the connection manager, and the keys of the device INI. -->
<rules>
  <let id="uses-openib" select="$whole and $for-openmpi and not(version-in('1.0-1.2 5-')) and allows($btl-list, 'openib')"/>
  <let id="given-eager" select="number(fixed('btl_openib_eager_limit'))"/>
  <let id="given-send" select="number(fixed('btl_openib_max_send_size'))"/>
  <let id="sizes-known" select="not(unsure/@btl_openib_eager_limit or unsure/@btl_openib_max_send_size)"/>
  <let id="largest-fragment" select="max(known($given-eager, 12288), known($given-send, 65536))"/>
  <let id="last-size" select="number(queue[last()]/@size)"/>
  <!-- From 2.0.1, a size that the user has not set is lowered to that of the last queue. -->
  <let id="sizes-follow" select="not(version-in('1.3-2.0.0'))"/>
  <let id="agree-sizes">Give the last queue and btl_openib_max_send_size one size, and btl_openib_eager_limit no more.</let>

  <setting-check id="last-queue-small" finding="queues-disagree" about="btl_openib_receive_queues" severity="error"
                 when="$uses-openib and $sizes-known and
                       $last-size &lt; if($sizes-follow, max($given-eager, $given-send), $largest-fragment)">
    <message>
      The last queue holds {$last-size} bytes, and the eager limit and the send size need {$largest-fragment}. So openib
      withdraws, and the job fails or runs over TCP.
    </message>
    <fix select="$agree-sizes"/>
  </setting-check>

  <setting-check id="sizes-left-to-follow" finding="queues-disagree" about="btl_openib_receive_queues" severity="note"
                 when="$uses-openib and $sizes-known and $sizes-follow and $last-size &lt; $largest-fragment and
                       not($last-size &lt; max($given-eager, $given-send))">
    <message>
      The last queue holds {$last-size} bytes, less than the default sizes need. Up to 2.0.0 openib then withdraws; later
      versions lower those sizes.
    </message>
    <fix select="$agree-sizes"/>
  </setting-check>

  <setting-check id="size-above-queue" finding="queues-disagree" about="btl_openib_(eager_limit|max_send_size)"
                 severity="error" when="$uses-openib and fixed($name) &gt; $last-size">
    <message>{$value} is more than the {$last-size} bytes of the last receive queue, so openib withdraws.</message>
    <fix select="$agree-sizes"/>
  </setting-check>

  <setting-check id="eager-above-send" finding="queues-disagree" about="btl_openib_eager_limit" severity="error"
                 when="$uses-openib and $sizes-known and $given-eager &gt; known($given-send, 65536) and
                       not(given/@btl_openib_receive_queues or unsure/@btl_openib_receive_queues)">
    <message>
      The last of the default receive queues has the send size, {known($given-send, 65536)} bytes, and {$value} is more.
      So openib withdraws, and the job fails or runs over TCP.
    </message>
    <fix>Lower it, or raise btl_openib_max_send_size to {$given-eager}; every buffer of that queue then has this size.</fix>
  </setting-check>

  <setting-check id="send-below-eager" finding="queues-disagree" about="btl_openib_max_send_size" severity="error"
                 when="$uses-openib and not($sizes-follow) and $given-send &lt; 12288 and
                       not((given | unsure)/@*[name() = 'btl_openib_receive_queues' or name() = 'btl_openib_eager_limit'])">
    <message>
      The last of the default receive queues has this size, and the default eager limit of 12288 bytes is more. So openib
      withdraws, and the job fails or runs over TCP.
    </message>
    <fix>Raise it to 12288, or lower btl_openib_eager_limit to the same size.</fix>
  </setting-check>

  <setting-check id="writes-refused" about="btl_openib_put_limit" severity="warning"
                 when="$uses-openib and version-in('2-') and not(unsure/@btl_openib_rdma_pipeline_frag_size) and
                       fixed($name) &gt; 0 and fixed($name) &lt; known(fixed('btl_openib_rdma_pipeline_frag_size'), 1048576)">
    <message>This does not split a larger RDMA write: it is refused, and the data is copied instead.</message>
    <fix>Set btl_openib_rdma_pipeline_frag_size to the same size.</fix>
  </setting-check>

  <setting-check id="last-queue-large" finding="queues-disagree" about="btl_openib_receive_queues" severity="warning"
                 when="$uses-openib and $sizes-known and $last-size &gt; $largest-fragment">
    <message>
      The last queue holds {$last-size} bytes, and nothing above {$largest-fragment} is sent. The rest is pinned in vain,
      and Open MPI warns of it.
    </message>
    <fix select="$agree-sizes"/>
  </setting-check>

  <setting-check id="queues-unsorted" about="btl_openib_receive_queues" severity="warning"
                 when="$uses-openib and queue[@size &lt; preceding-sibling::queue/@size]">
    <message>A message goes to the first queue that is big enough, so a smaller one after that only wastes memory.</message>
    <fix>List the queues by ascending size.</fix>
  </setting-check>

  <setting-check id="rendezvous-above-eager" about="btl_openib_rndv_eager_limit" severity="note"
                 when="$uses-openib and $sizes-known and fixed($name) &gt; known($given-eager, 12288)">
    <message>It is above the eager limit of {known($given-eager, 12288)} bytes, and has no effect beyond that.</message>
    <fix>Make the two equal.</fix>
  </setting-check>

  <setting-check id="free-list-small" about="btl_openib_free_list_max" severity="error"
                 when="$uses-openib and fixed($name) &gt; 0 and
                       if(queue, fixed($name) &lt; queue/@buffers,
                          not(unsure/@btl_openib_receive_queues) and
                          fixed($name) &lt; if(version-in('1.6.5 1.7.2-'), 1024, 260))">
    <message>A receive queue needs more than {$value} buffers, so openib withdraws.</message>
    <fix>Unset it.</fix>
  </setting-check>

  <let id="only-rdmacm" select="given/@btl_openib_cpc_include = 'rdmacm'"/>
  <setting-check id="rdmacm-queues" finding="no-connection-manager" about="btl_openib_(receive_queues|cpc_include)"
                 severity="error" when="$uses-openib and $only-rdmacm and queue[1]/@kind != 'P'">
    <message>The connection manager rdmacm works only if the first receive queue is per-peer.</message>
    <fix>Start btl_openib_receive_queues with a queue such as P,128,256,192,128, and use no X queues.</fix>
  </setting-check>

  <setting-check id="rdmacm-default-queues" finding="no-connection-manager" about="btl_openib_cpc_include"
                 severity="warning"
                 when="$uses-openib and $only-rdmacm and version-in('2-4') and not($no-ob1) and
                       not((given | unsure)/@*[name() = 'btl_openib_receive_queues' or name() = 'btl_openib_device_param_files'])">
    <message>
      rdmacm works only if the first receive queue is per-peer. In this version that is not the default, unless the device
      INI says so, and for Mellanox adapters it does not.
    </message>
    <fix>Set btl_openib_receive_queues to {$shared-layout}.</fix>
  </setting-check>

  <setting-check id="xrc-manager" finding="no-connection-manager" about="btl_openib_cpc_include" severity="error"
                 when="$uses-openib and version-in('1.3-1.7.3') and not(unsure/@btl_openib_receive_queues) and
                       $value = if(queue/@kind = 'X', 'oob', 'xoob') and not((given | unsure)/@btl_openib_device_param_files)">
    <message>X queues connect only through xoob, and xoob connects no others.</message>
    <fix>Write {if($value = 'oob', 'xoob', 'oob')}.</fix>
  </setting-check>

  <setting-check id="xrc-several-btls" finding="queues-disagree" about="btl_openib_btls_per_lid" severity="error"
                 when="$uses-openib and queue/@kind = 'X' and fixed($name) &gt; 1">
    <message>With X queues this must be 1, so openib withdraws.</message>
    <fix>Remove it.</fix>
  </setting-check>

  <setting-check id="ini-key-unknown" about=".*" severity="warning"
                 when="this/@form = 'ini' and not(matches($name, '^(vendor_id|vendor_part_id|mtu|use_eager_rdma|receive_queues|max_inline_data|rdmacm_reject_causes_connect_error|ignore_device)$'))">
    <message>The device INI has no such key, so Open MPI warns and skips it.</message>
    <fix>Remove it. Sizes and limits belong in the MCA file, under names that start with btl_openib_.</fix>
  </setting-check>

  <setting-check id="ini-key-newer" finding="ini-key-unknown" about="receive_queues|max_inline_data|ignore_device"
                 severity="warning"
                 when="this/@form = 'ini' and version-in(if($name = 'ignore_device', '1.2-1.6.4 1.7.0-1.7.1', '1.2'))">
    <message>The device INI of this version has no such key, so Open MPI warns and skips it.</message>
    <fix>Remove it.</fix>
  </setting-check>

  <setting-check id="ini-number" finding="ini-value" about="vendor_id|vendor_part_id|use_eager_rdma|max_inline_data"
                 severity="warning"
                 when="this/@form = 'ini' and $value and not(matches($value, '^((0[xX][0-9a-fA-F]+|-?\d+) *,? *)++$'))">
    <message>{$value} is misread: only decimal numbers and those that start with 0x are understood.</message>
    <fix>Write the number out.</fix>
  </setting-check>

  <setting-check id="ini-mtu" finding="ini-value" about="mtu" severity="warning"
                 when="this/@form = 'ini' and $value and not(matches($value, '^(256|512|1024|2048|4096|0[xX]([1248]00|1000))$'))">
    <message>{$value} is no MTU in bytes.</message>
    <fix>Write 256, 512, 1024, 2048 or 4096.</fix>
  </setting-check>

  <setting-check id="ini-queues" finding="ini-value" about="receive_queues" severity="error"
                 when="this/@form = 'ini' and $value and queues-fault($value)">
    <message>{queues-fault($value)}</message>
    <fix>Correct it, or remove it.</fix>
  </setting-check>

  <setting-check id="ini-xrc" finding="ini-value" about="receive_queues" severity="error"
                 when="this/@form = 'ini' and starts-with($value, 'X,') and version-in('2.0.4 2.1.2-4')">
    <message>X queues need XRC, which this version cannot be built with, so openib withdraws.</message>
    <fix>Write S in place of each X.</fix>
  </setting-check>

  <setting-check id="ini-queue-fields" finding="ini-value" about="receive_queues" severity="error"
                 when="this/@form = 'ini' and matches($value, '(^|:)[SX](,[^,:]*){5}') and version-in('1.3-1.4')">
    <message>Before 1.5 a shared queue takes at most four numbers, so openib withdraws.</message>
    <fix>Leave out the fifth and sixth numbers.</fix>
  </setting-check>

  <setting-check id="ini-last-queue" finding="queues-disagree" about="receive_queues" severity="note"
                 when="this/@form = 'ini' and $value and not(queues-fault($value)) and
                       not(matches($value, '(^|:)[PSX], *65536,[^:]*:*$'))">
    <message>The last queue is not of the default send size, 65536 bytes, so the MCA file must give that size too.</message>
    <fix select="$agree-sizes"/>
  </setting-check>

  <setting-check id="ini-octal" finding="ini-value" about="vendor_id|vendor_part_id|max_inline_data" severity="warning"
                 when="this/@form = 'ini' and matches($value, '(^|[, ])0+[1-9]\d') and version-in('2-')">
    <message>This version reads a number with a leading 0 as octal.</message>
    <fix>Leave out the 0.</fix>
  </setting-check>

  <setting-check id="ini-without-openib" finding="idle" about="vendor_id" severity="warning"
                 when="this/@form = 'ini' and mpi/@family = 'openmpi' and version-in('5-')">
    <message>This version has no openib, and reads no device INI.</message>
    <fix>Set what UCX should do in its own variables.</fix>
  </setting-check>

  <setting-check id="ini-pci-vendor" finding="ini-value" about="vendor_id" severity="warning"
                 when="this/@form = 'ini' and matches($value, '^(?i)(0x15b3|5555)$') and not(device/@vendor_id = 5555)">
    <message>This is Mellanox's ID on the PCI bus. Its adapters report 0x2c9 to verbs, so the section matches none.</message>
    <fix>Add the vendor_id that ibv_devinfo prints.</fix>
  </setting-check>
</rules>
