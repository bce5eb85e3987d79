<?xml version="1.0"?>
<!-- Settings that this version no longer has, or cannot read. -->
<rules stage="66">
  <cause id="value-unparsed" finding="bad-value" stage="18" severity="error" evidence="log/variable-unparsed">
    <message>Intel MPI cannot read the value of {known(seen/*/@name, 'a variable')}.</message>
    <fix>Write a plain decimal number, without k or m.</fix>
  </cause>

  <let id="missing-btl" select="seen/*[@framework = 'btl']/@component"/>
  <cause id="component-missing" finding="removed-parameter" stage="18" severity="error"
         evidence="log/sm-removed | log/no-component[not(@component = 'ucx' and @framework = 'pml')]">
    <message>
      <case when="seen/sm-removed">The btl list names sm, which Open MPI 3 and 4 lack.</case>
      <case>A setting names the {seen/*/@framework} component {seen/*/@component}, which this build lacks or cannot load.</case>
    </message>
    <fix>
      <case when="seen/sm-removed or $missing-btl = 'sm'">Write vader in place of sm.</case>
      <case when="$missing-btl = 'ucx'">UCX is no btl. Take it out of that list, and choose it with --mca pml ucx.</case>
      <case when="$missing-btl = 'openib'">
        Take openib out of the btl list and use UCX (--mca pml ucx). It is gone from Open MPI 5, and before that needs a
        build with verbs.
      </case>
      <case>Remove it from the {seen/*/@framework} list; ompi_info lists the components of this build.</case>
    </fix>
  </cause>

  <cause id="fabric-removed" finding="removed-parameter" severity="{$survivable}" evidence="log/fabric-removed">
    <message>
      I_MPI_FABRICS names {known(seen/*/@fabric, 'a fabric')}, which Intel MPI lacks from 2019 on. It uses its default instead.
    </message>
    <fix>Write shm:ofi, and choose the network with FI_PROVIDER: mlx or verbs for InfiniBand, tcp for TCP.</fix>
    <set name="I_MPI_FABRICS" when="not(version-in('1-2018'))">shm:ofi</set>
  </cause>

  <cause id="variable-removed" finding="removed-parameter" severity="{$survivable}" evidence="log/variable-removed">
    <message>This Intel MPI ignores {join(seen/*/@name, ', ')}: removed, or misspelt.</message>
    <fix>
      Unset what it ignores. From 2019 on, I_MPI_FABRICS=shm:ofi and FI_PROVIDER choose the network; 'ibtune check' names
      successors, and impi_info lists what exists.
    </fix>
  </cause>

  <!-- Before 1.7.3 the message does not name the successor. -->
  <let id="successor">
    <case needs="seen/*[1]/@successor" select="seen/*[1]/@successor"/>
    <case when="matches(seen/*/@name, '^btl_openib_ib_(max_inline_data|mtu|cq_size|pkey|qp_ous_rd_atom)$')">btl_openib_{substring-after(seen/*/@name, '_ib_')}</case>
    <case when="contains(seen/*/@name, 'hca_param')">{substring-before(seen/*/@name, 'hca')}device{substring-after(seen/*/@name, 'hca')}</case>
    <case when="seen/*[1]/@name = 'btl_openib_max_rdma_size'">btl_openib_rdma_pipeline_frag_size</case>
    <case when="seen/*[1]/@name = 'btl_openib_min_rdma_size'">btl_openib_rdma_pipeline_send_length</case>
    <case when="seen/*[1]/@name = 'pls_rsh_agent'">plm_rsh_agent</case>
    <case when="seen/*[1]/@name = 'plm_rsh_agent'">orte_rsh_agent</case>
  </let>
  <cause id="removed-parameter" severity="{$survivable}" evidence="log/deprecated | log/ucx-deprecated | log/intelmpi-deprecated">
    <message>Deprecated, and to be dropped by a later release: {known(join(seen/*/@name, ', '), 'a parameter')}.</message>
    <fix>
      {if($successor, concat('Write ', $successor, ' in place of ', seen/*/@name, '.'), 'Remove or rename it.')}
      'ibtune check' shows where it is set.
    </fix>
  </cause>

  <cause id="bad-mca-value" finding="bad-value" severity="{$survivable}" evidence="log/bad-mca-value">
    <message>Open MPI refused the value of {known(join(seen/*/@name, ', '), 'a parameter')}.</message>
    <fix>'ibtune check' shows where it is set, and ompi_info --all the values that it takes.</fix>
  </cause>

  <cause id="ucx-unused" finding="removed-parameter" stage="72" severity="note" evidence="log/ucx-unused">
    <message>
      UCX did not use {known(join(seen/*/@names, ', '), 'some variables')}: misspelt, absent from this version, or meant
      for a transport that is not in use. The job is not harmed.
    </message>
    <fix>Compare with 'ucx_info -c', and unset what is wrong. UCX_WARN_UNUSED_ENV_VARS=n ends the warning.</fix>
  </cause>
</rules>
