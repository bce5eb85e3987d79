<?xml version="1.0"?>
<!-- Adapters, by the vendor and part IDs that verbs or PCI report. The IDs are those of rdma-core and pci.ids.
     Saved text may show no ID. Then the longest `id` or `called` name in it decides, and an entry without parts stands
     for a whole family, which also takes in the parts that this table lacks. -->
<rules>
  <!-- Boards with Mellanox chips report the OUI of whoever sold them. -->
  <rules vendors="0x15b3 0x2c9 0x5ad 0x66a 0x8f1 0x1708 0x3ba 0x119f 0x1867" eager_rdma="1">
    <!-- Whether these have SRQs depends on the firmware. -->
    <rules driver="mthca">
      <adapter id="InfiniHost family" parts="" called="mthca"/>
      <adapter id="InfiniHost" parts="23108" best_mtu="1024"/>
      <adapter id="InfiniHost III Ex" parts="25208 25218" best_mtu="1024"/>
      <adapter id="InfiniHost III Lx" parts="24204 25204"/>
    </rules>
    <rules driver="mlx4" srq="1" best_mtu="2048">
      <adapter id="ConnectX mlx4 family" parts="" called="mlx4_"/>
      <adapter id="ConnectX" parts="25408 25418 25428 26418 26428 26438 26488" called="ConnectX-2"/>
      <adapter id="ConnectX EN" parts="25448 25458 26448 26458 26468" ethernet="1"/>
      <adapter id="ConnectX-2 EN" parts="26478" ethernet="1"/>
      <adapter id="ConnectX-2 VF" parts="4098" called="ConnectX-2 Virtual"/>
      <adapter id="ConnectX-3" parts="4099"/>
      <adapter id="ConnectX-3 VF" parts="4100" called="ConnectX-3 Virtual|ConnectX-3 Pro Virtual"/>
      <adapter id="ConnectX-3 Pro" parts="4103"/>
    </rules>
    <adapter id="ConnectX mlx5 family" parts="" driver="mlx5" srq="1" called="mlx5_"/>
    <rules driver="mlx5" srq="1" dc="1">
      <adapter id="Connect-IB" parts="4113"/>
      <adapter id="Connect-IB VF" parts="4114" called="Connect-IB Virtual"/>
      <adapter id="ConnectX-4" parts="4115"/>
      <adapter id="ConnectX-4 VF" parts="4116" called="ConnectX-4 Virtual"/>
      <adapter id="ConnectX-4 Lx" parts="4117" ethernet="1"/>
      <adapter id="ConnectX-4 Lx VF" parts="4118" ethernet="1" called="ConnectX-4 Lx Virtual"/>
      <adapter id="ConnectX-5" parts="4119"/>
      <adapter id="ConnectX-5 VF" parts="4120" called="ConnectX-5 Virtual"/>
      <adapter id="ConnectX-5 Ex" parts="4121"/>
      <adapter id="ConnectX-5 Ex VF" parts="4122" called="ConnectX-5 Ex Virtual"/>
      <adapter id="ConnectX-6" parts="4123"/>
      <adapter id="ConnectX-6 VF" parts="4124" called="ConnectX-6 Virtual"/>
      <adapter id="ConnectX-6 Dx" parts="4125" ethernet="1"/>
      <adapter id="ConnectX VF" parts="4126" called="mlx5Gen Virtual"/>
      <adapter id="ConnectX-6 Lx" parts="4127" ethernet="1"/>
      <adapter id="ConnectX-7" parts="4129"/>
      <adapter id="ConnectX-8" parts="4131"/>
      <adapter id="ConnectX-9" parts="4133"/>
      <adapter id="ConnectX-10" parts="4135"/>
      <adapter id="BlueField" parts="41682" called="BlueField integrated"/>
      <adapter id="BlueField VF" parts="41683"/>
      <adapter id="BlueField-2" parts="41686" called="BlueField-2 integrated"/>
      <adapter id="BlueField-3 Lx" parts="41689"/>
      <adapter id="BlueField-3" parts="41692" called="BlueField-3 integrated"/>
      <adapter id="BlueField-4" parts="41695"/>
    </rules>
  </rules>

  <rules srq="1" eager_rdma="1">
    <adapter id="InfiniPath" vendors="0x1fc1 0x1077 0x1175" parts="13 16" driver="qib" native="PSM"
             called="IBA6110|IBA6120|InfiniPath_QLE71|InfiniPath_QHT|ipath"/>
    <adapter id="TrueScale" vendors="0x1fc1 0x1077 0x1175" parts="29216 29474" driver="qib" native="PSM"
             called="IBA7220|IBA7322|InfiniPath_Q|qib"/>
    <adapter id="Omni-Path HFI 100" vendors="0x8086 0x1175" parts="9456 9457" driver="hfi1" native="PSM2"
             called="Omni-Path|hfi1_"/>
  </rules>
  <adapter id="Omni-Path CN5000" vendors="0x434e" parts="1" driver="hfi1" native="OPX" called="CN5000"/>

  <rules vendors="0x8086" driver="irdma" ethernet="1" srq="0">
    <adapter id="Intel Ethernet RDMA" parts="" called="irdma"/>
    <adapter id="Intel E810" parts="5521-5523 5529-5531" called="E810"/>
    <adapter id="Intel E822" parts="6288-6290 6295 6296" called="E822"/>
    <adapter id="Intel E823" parts="4684 4685 5405 6282-6284" called="E823"/>
    <adapter id="Intel X722" parts="14285-14291" called="X722|i40iw"/>
  </rules>

  <rules vendors="0x1425" ethernet="1">
    <adapter id="Chelsio" parts="" called="cxgb4"/>
    <adapter id="Chelsio T3" parts="32-38 48-54" driver="cxgb3" srq="0" called="cxgb3"/>
    <adapter id="Chelsio T4" parts="0x4400-0x44ff" driver="cxgb4" srq="0"/>
    <adapter id="Chelsio T5" parts="0x5400-0x54ff" driver="cxgb4" srq="0"/>
    <adapter id="Chelsio T6" parts="0x6400-0x64ff" driver="cxgb4"/>
  </rules>

  <rules vendors="0x14e4" driver="bnxt_re" ethernet="1" srq="1">
    <adapter id="Broadcom NetXtreme" parts="" called="NetXtreme-|BCM57|bnxt_re"/>
    <adapter id="Broadcom NetXtreme BCM573xx" parts="5838 5839 5855 5861"/>
    <adapter id="Broadcom NetXtreme BCM574xx" parts="5637 5638 5652 5824 5825 5846-5849 5858 5859 5867 5869 5871 5873"/>
    <adapter id="Broadcom NetXtreme BCM575xx" parts="5968-5970 6147-6149 6151 6153"/>
    <adapter id="Broadcom NetXtreme BCM576xx" parts="5984"/>
    <adapter id="Broadcom NetXtreme BCM58xxx" parts="5872 55296 55298 55300"/>
  </rules>

  <rules vendors="0x1077" driver="qedr" ethernet="1" srq="1">
    <adapter id="FastLinQ" parts="" called="qedr"/>
    <adapter id="FastLinQ QL45000" parts="5673 5684 5686 5700 5716 5718 5732 5734"/>
    <adapter id="FastLinQ QL41000" parts="32880 32912"/>
    <adapter id="FastLinQ AHP" parts="33136 33168"/>
  </rules>

  <adapter id="AWS EFA" vendors="0x1d0f" parts="0xefa0-0xefa4" driver="efa" srq="0" native="libfabric's efa provider"
           called="Elastic Fabric|efa_"/>
  <adapter id="Emulex OneConnect" vendors="0x10df" parts="1824 1832 57888" ethernet="1" driver="ocrdma" srq="1"
           called="OneConnect|ocrdma"/>
  <adapter id="HiSilicon HNS" vendors="0x19e5" parts="41506-41512 41519" ethernet="1" driver="hns" srq="1"
           called="hns_"/>
  <adapter id="Huawei Hi1822" vendors="0x19e5" parts="6178" ethernet="1" called="hrn0_"/>
  <adapter id="AMD Pensando" vendors="0x1dd8" parts="" ethernet="1" driver="ionic" called="ionic_"/>
  <adapter id="Microsoft MANA" vendors="0x1414" parts="" ethernet="1" driver="mana" called="mana_"/>
  <adapter id="Alibaba eRDMA" vendors="0x1ded" parts="4223" ethernet="1" driver="erdma" srq="0"
           called="Elastic RDMA|erdma"/>
  <adapter id="VMware PVRDMA" vendors="0x15ad" parts="2080" ethernet="1" driver="vmw_pvrdma"
             called="Paravirtual RDMA|vmw_pvrdma"/>
  <adapter id="NetEffect NE020" vendors="0x1678 0x1255 0x1b21" parts="256 272" ethernet="1" driver="nes" srq="0"
           called="NE020|NES020|nes0|nes1"/>
  <adapter id="Cisco usNIC" vendors="0x1137" parts="207" ethernet="1" driver="usnic_verbs" srq="0" called="usnic_"/>
  <adapter id="IBM eHCA" vendors="0x5076" parts="0 1" driver="ehca" called="ehca"/>
  <adapter id="Soft-RoCE" vendors="0xffffff" parts="0" ethernet="1" called="rxe"/>
  <adapter id="Soft-iWARP" vendors="0x626d74" parts="0-65535" ethernet="1" called="siw"/>

  <!-- Counters of traffic sent, the best first, with the most bytes that one count can stand for. -->
  <counter id="port_xmit_data" bytes="4"/>
  <counter id="tx_bytes" bytes="1"/>
  <counter id="sent_pkts" bytes="4096"/>
</rules>
