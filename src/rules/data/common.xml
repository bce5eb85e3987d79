<?xml version="1.0"?>
<!-- Values that every transport's rules share: the job, the adapter, and how much memory may be pinned. -->
<rules>
  <let id="KiB" select="1024"/>
  <let id="MiB" select="1048576"/>
  <let id="GiB" select="1073741824"/>
  <let id="unlimited" select="$GiB * $GiB * 8"/>

  <!-- The search sets these two. -->
  <let id="wide" select="false()"/>
  <let id="own-program" select="false()"/>

  <let id="installed" select="boolean(mpi/@prefix)"/>
  <let id="ranks" select="number(job/@ranks)"/>
  <let id="ppn" select="min(job/@ppn, job/@ranks)"/>
  <!-- Ranks on other nodes. Connections open on first use, so this is the worst case. -->
  <let id="peers" select="$ranks - $ppn"/>
  <let id="job">{$ranks} ranks, {$ppn} to a node</let>

  <let id="ethernet" select="port/@link_layer = 'Ethernet' or device/@transport = 'iWARP' or
                             (not(port/@link_layer) and device/adapter/@ethernet = 1)"/>
  <!-- Only a real attempt, or a family that always has them, counts as an SRQ. -->
  <let id="srq" across="least" select="known(device/@srq, if(device/@max_srq = 0, 0, ''), device/adapter/@srq, 0) = 1"/>
  <let id="surely-no-srq" select="device/@srq = 0 or device/@max_srq = 0"/>
  <let id="driver" select="string(known(device/adapter/@driver, device/@driver))"/>
  <let id="mellanox" across="least" select="$driver = 'mthca' or $driver = 'mlx4' or $driver = 'mlx5'"/>
  <!-- The best thresholds for host memory can be the worst for a GPU's. -->
  <let id="thresholds-may-move" select="$own-program or not(node/@gpus &gt; 0)"/>

  <let id="ram" select="known(node/@ram_bytes, $ppn * $GiB)"/>
  <let id="ram-per-rank" select="$ram div $ppn"/>
  <let id="memlock" select="known(node/@memlock_bytes, $ram-per-rank)"/>
  <!-- Old drivers have a translation table of fixed size, which is unknown unless the node was probed. -->
  <let id="registrable" across="least">
    <case needs="device/@registrable_bytes" select="number(device/@registrable_bytes)"/>
    <case when="not(node/@kernel) and ($driver = 'mthca' or $driver = 'mlx4')" select="8 * $GiB"/>
    <case select="$unlimited"/>
  </let>
  <!-- What the kernel lets one rank pin, if that is less than its share of the RAM. -->
  <let id="pinnable" select="min($memlock, $registrable * 7 div 8 div $ppn)"/>
  <let id="no-room-for-messages" select="$peers &gt; 0 and $pinnable &lt; 64 * $MiB"/>
  <let id="pinning-is-limited" select="$pinnable &lt; $ram-per-rank"/>

  <!-- Queues should take at most an eighth of the RAM, and half of what may be pinned, so that messages can be pinned
       too. They must take at most half of the RAM, and leave a little room under the kernel's limit. -->
  <let id="comfortable" select="min($ram-per-rank div 8, $pinnable div 2)"/>
  <let id="bearable" select="min($ram-per-rank div 2, $pinnable * 7 div 8)"/>

  <!-- Each transport gives these two for one rank. -->
  <let id="pinned"/>
  <let id="queue-pairs"/>
  <let id="pinned-per-node" select="$pinned * $ppn * ($peers &gt; 0)"/>
  <let id="queue-pairs-per-node" select="$queue-pairs * $ppn"/>
  <let id="uncomfortable" select="$peers &gt; 0 and $pinned &gt; $comfortable"/>
  <let id="unbearable" select="$peers &gt; 0 and $pinned &gt; $bearable"/>
  <let id="too-many-queue-pairs" select="$queue-pairs-per-node &gt; device/@max_qp * 7 div 8"/>

  <!-- What is left for a cache of registrations, from the limits before any queue is sized. -->
  <let id="cache-room" select="power-of-two(min($pinnable div 2, $ram-per-rank div 2))"/>
  <let id="largest-transfer" select="known(port/@max_message_bytes, $GiB)"/>

  <!-- For the engine. Each starts with a per-peer queue, which every connection manager accepts. -->
  <let id="shared-layout">P,128,256,192,128:S,2048,1024,1008,64:S,12288,1024,1008,64:S,65536,1024,1008,64</let>
  <let id="per-peer-layout">P,128,256,192,128:P,2048,128,96,64:P,12288,64,48,32:P,65536,32,24,16</let>
  <let id="swept-queues">
    {if($srq and $memlock &gt; 256 * $MiB, $shared-layout, '')}
    {if($srq and $memlock &gt; 64 * $MiB, 'P,128,256,192,128:S,2048,256,128,32:S,12288,256,128,32:S,65536,256,128,32', '')}
    {if($srq and $memlock &gt; 64 * $MiB, 'P,128,256,192,128:S,12288,256,240,64:S,65536,256,240,64', '')}
    {if($srq and $memlock &lt;= 256 * $MiB, 'P,128,64,48,32:S,12288,32,24,8:S,65536,32,24,8', '')}
    {if($memlock &gt; 64 * $MiB, $per-peer-layout, '')}
    {if($memlock &gt; 64 * $MiB, 'P,128,256,192,128:P,12288,64,56,8:P,65536,32,28,4', '')}
    P,128,64,48,32:P,12288,16,12,8:P,65536,8,6,4
    P,128,32,24,8:P,12288,8,6,2:P,65536,4,3,1
  </let>
</rules>
