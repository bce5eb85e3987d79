<rules>
  <rules vendors="0x2c9 0x15b3" driver="mlx4" srq="1">
    <adapter id="Site-1" parts="4099 4100-4103" best_mtu="2048" called="one|uno"/>
  </rules>
  <counter id="tx_frames" bytes="4096"/>
  <link-error id="symbol_error" severity="warning" limit="0" voids-at="1">Change the cable.</link-error>
  <let id="names" select="join(node/device/@name | //port/@state, ', ')"/>
  <check id="old" finding="firmware" severity="{if(device/adapter/@srq, 'note', 'error')}" needs="device/@firmware"
         when="version-in('1-2.42.9999 3', device/@firmware) or usual/@lanes = 4">
    <message><![CDATA[<{$names}>]]> on {known(node/@host, 'a node')} &amp; more</message>
    <fix select="concat('Flash ', substring-before(device/@name, '_'), count(node/*))"/>
  </check>
</rules>
