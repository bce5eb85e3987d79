<?xml version="1.0"?>
<rules family="openmpi">
  <parameter id="site_level" scope="mca" versions="1.2-4.1" default="0" group="lanes"><default versions="4-">1</default></parameter>
  <rules transport="openib ucx">
    <let id="level" across="most"><case when="$ranks > 64">3</case>{min(2, port/@number)}</let>
    <rule id="level" needs="port/@lid job/@ppn" when="not($ethernet) and current('site_level') != $level" measured="engine">
      <set name="site_level" essential="$srq" select="$level"/>
      <set name="btl" because="It is {setting('btl')}.">{allowing(excluding(current('btl'), 'tcp'), 'self')}</set>
      <because>Jobs of {$ranks} ranks <!-- and more --> use {bytes($pinnable)}.</because>
    </rule>
    <rule id="eager-rdma"/>
  </rules>
</rules>
