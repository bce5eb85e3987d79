<rules stage="5">
  <field id="site-peer" reads="peer (?'peer'\w+)"/>
  <signature id="licence" fields="line-host site-peer" reach="80" shows="#licence" reads="feature (?'feature'\w+)">licence checkout failed|no licence</signature>
  <cause id="no-licence" severity="error" evidence="log/licence[@feature] | log/other" when="not(found)">
    <message>No licence was free for {join(seen/*/@feature, ' and ')} at {seen/@suspect}.</message>
    <fix>Submit with --licenses.</fix>
    <set name="btl" when="mpi" select="'self'"/>
  </cause>
  <cause id="after" finding="late" stage="9" severity="{'warning'}" evidence="log/*" follows="no-licence"><message>{$root}</message></cause>
  <cause id="memlock-low"/>
</rules>
