<?xml version="1.0"?>
<!-- What Open MPI's transports share. -->
<rules family="openmpi">
  <!-- The ob1 header is part of the eager limit, so a limit of 2^n leaves out a message of 2^n bytes. -->
  <let id="ob1-header" select="56"/>
  <let id="header-room" select="64"/>
  <let id="local-btl">
    <case when="$installed" select="if(has-component('btl:vader'), 'vader', 'sm')"/>
    <case select="if(version-in('1.8-4'), 'vader', 'sm')"/>
  </let>

  <!-- What a build that is not at hand most likely runs on. -->
  <let id="ucx-is-usual" select="version-in('4-') and ($driver = 'mlx4' or $driver = 'mlx5') and allows(fixed('pml'), 'ucx')"/>

  <!-- A help message stands between lines of dashes. Its first line is the same on every host. -->
  <!-- First, since the launcher's own message only lists what might be wrong. -->
  <complaint id="login" shows="^(ssh: .{1,100}|Host key verification failed|\S+: Permission denied \(.*\))"/>
  <complaint id="openmpi-help" shows="^-{60,}\n(?:\[\[.*?\]: )?([A-Z].*)\n(?:.*\n)*?-{60,}$"/>
  <complaint id="openmpi-error" shows="\*\*\* (MPI_ERR_.*)"/>
  <complaint id="openmpi-openib" shows="\]\[\S*btl_openib\S*\.c:\d+:\w+\] *(.{1,60})"/>
</rules>
