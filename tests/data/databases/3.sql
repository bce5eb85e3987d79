PRAGMA application_id = 1768060021;
PRAGMA user_version = 3;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE runs (
    id           INTEGER PRIMARY KEY,
    kind         TEXT NOT NULL,
    command_line TEXT NOT NULL,
    profile      TEXT,
    request      TEXT,
    status       TEXT NOT NULL DEFAULT 'running',
    started_at   TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')),
    ended_at     TEXT
, ibtune_version TEXT);
INSERT INTO runs VALUES(1,'tune','ibtune tune --out out --budget 90s',NULL,'9fc400eafbc3184e9f7ebc5b1da367cc342276e1cdbab5a46b8ae849fd8b541e','done','2027-01-04T14:30:02Z','2027-01-04T14:30:44Z',NULL);
INSERT INTO runs VALUES(2,'tune','store_result',NULL,NULL,'done','2027-01-04T14:31:05Z','2027-01-04T14:31:06Z',NULL);
INSERT INTO runs VALUES(3,'probe','ibtune probe --from connectx-3.json',NULL,NULL,'done','2027-01-04T14:31:06Z','2027-01-04T14:31:06Z',NULL);
INSERT INTO runs VALUES(4,'probe','ibtune probe --from connectx-3.json',NULL,NULL,'done','2027-01-04T14:31:06Z','2027-01-04T14:31:06Z','0.1.0');
CREATE TABLE findings (
    id       INTEGER PRIMARY KEY,
    run      INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    name     TEXT NOT NULL,
    severity TEXT NOT NULL,
    subject  TEXT NOT NULL,
    message  TEXT NOT NULL,
    fix      TEXT NOT NULL,
    settings TEXT NOT NULL -- JSON
);
INSERT INTO findings VALUES(1,1,'node-busy','warning','login1','Other work keeps 2.1 CPUs busy, which disturbs what is measured.','Use idle nodes; under Slurm, ask for them with --exclusive.','{}');
INSERT INTO findings VALUES(2,1,'shared-memory-only','note','login1','There is no active RDMA adapter, so MPI is tuned on shared memory only.','To tune a fabric, name two or more of its nodes with --hosts.','{}');
CREATE TABLE nodes (
    id    INTEGER PRIMARY KEY,
    run   INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    host  TEXT,
    class TEXT NOT NULL,
    facts TEXT NOT NULL -- JSON
);
INSERT INTO nodes VALUES(1,1,'login1','no adapter, AMD EPYC','{"host":"login1","kernel":"6.1.0","cpu_model":"AMD EPYC","cores":2,"ram_bytes":25272467456,"memlock_bytes":8388608,"memlock_exempt":1,"launcher":null,"partitions":null,"gpus":0,"devices":[]}');
INSERT INTO nodes VALUES(2,2,'node01','adapter 0x02c9:4099 firmware 2.42.5000, InfiniBand 56 Gb/s MTU 4096, Example CPU','{"host":"node01","kernel":"4.18.0-513.el8.x86_64","cpu_model":"Example CPU","cores":16,"ram_bytes":68719476736,"memlock_bytes":"unlimited","memlock_exempt":null,"launcher":null,"partitions":null,"gpus":0,"devices":[{"name":"mlx4_0","model":null,"driver":"mlx4","transport":"InfiniBand","vendor_id":713,"part_id":4099,"firmware":"2.42.5000","board_id":null,"guid":null,"port_count":1,"numa_node":null,"pcie_mts":null,"pcie_lanes":null,"pcie_max_mts":null,"pcie_max_lanes":null,"max_qp":393144,"max_qp_wr":16351,"max_cqe":4194303,"max_srq":65472,"max_srq_wr":16383,"max_mr":null,"max_mr_bytes":null,"max_inline_bytes":null,"registrable_bytes":null,"srq":1,"xrc":null,"verbs_failure":null,"ports":[{"number":1,"state":"active","physical_state":"linkup","link_layer":"InfiniBand","active_mtu":4096,"max_mtu":4096,"rate_mbps":56000,"lanes":4,"speed":null,"lid":3,"sm_lid":1,"max_message_bytes":null,"gid_index":null,"gids":[],"switch_lid":null,"switch_port":null,"errors":[]}]}]}');
INSERT INTO nodes VALUES(3,3,'node01','adapter 0x02c9:4099 firmware 2.42.5000, InfiniBand 56 Gb/s MTU 4096, Example CPU','{"host":"node01","kernel":"4.18.0-513.el8.x86_64","cpu_model":"Example CPU","cores":16,"ram_bytes":68719476736,"memlock_bytes":"unlimited","memlock_exempt":null,"launcher":null,"partitions":null,"gpus":0,"devices":[{"name":"mlx4_0","model":"ConnectX-3","driver":"mlx4","transport":"InfiniBand","vendor_id":713,"part_id":4099,"firmware":"2.42.5000","board_id":null,"guid":null,"port_count":1,"numa_node":null,"pcie_mts":null,"pcie_lanes":null,"pcie_max_mts":null,"pcie_max_lanes":null,"max_qp":393144,"max_qp_wr":16351,"max_cqe":4194303,"max_srq":65472,"max_srq_wr":16383,"max_mr":null,"max_mr_bytes":null,"max_inline_bytes":null,"registrable_bytes":null,"srq":1,"xrc":null,"verbs_failure":null,"ports":[{"number":1,"state":"active","physical_state":"linkup","link_layer":"InfiniBand","active_mtu":4096,"max_mtu":4096,"rate_mbps":56000,"lanes":4,"speed":null,"lid":3,"sm_lid":1,"max_message_bytes":null,"gid_index":null,"gids":[],"switch_lid":null,"switch_port":null,"errors":[]}]}]}');
INSERT INTO nodes VALUES(4,4,'node01','adapter 0x02c9:4099 firmware 2.42.5000, InfiniBand 56 Gb/s MTU 4096, Example CPU','{"host":"node01","kernel":"4.18.0-513.el8.x86_64","cpu_model":"Example CPU","cores":16,"ram_bytes":68719476736,"memlock_bytes":"unlimited","memlock_exempt":null,"launcher":null,"partitions":null,"gpus":0,"devices":[{"name":"mlx4_0","model":"ConnectX-3","driver":"mlx4","transport":"InfiniBand","vendor_id":713,"part_id":4099,"firmware":"2.42.5000","board_id":null,"guid":null,"port_count":1,"numa_node":null,"pcie_mts":null,"pcie_lanes":null,"pcie_max_mts":null,"pcie_max_lanes":null,"max_qp":393144,"max_qp_wr":16351,"max_cqe":4194303,"max_srq":65472,"max_srq_wr":16383,"max_mr":null,"max_mr_bytes":null,"max_inline_bytes":null,"registrable_bytes":null,"srq":1,"xrc":null,"verbs_failure":null,"ports":[{"number":1,"state":"active","physical_state":"linkup","link_layer":"InfiniBand","active_mtu":4096,"max_mtu":4096,"rate_mbps":56000,"lanes":4,"speed":null,"lid":3,"sm_lid":1,"max_message_bytes":null,"gid_index":null,"gids":[],"switch_lid":null,"switch_port":null,"errors":[]}]}],"port_roles":[]}');
CREATE TABLE node_groups (
    id        INTEGER PRIMARY KEY,
    run       INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    class     TEXT NOT NULL,
    on_fabric INTEGER NOT NULL,
    size      INTEGER NOT NULL,
    weakest   TEXT NOT NULL -- JSON
);
INSERT INTO node_groups VALUES(1,1,'no adapter, AMD EPYC',0,1,'{"host":"login1","kernel":"6.1.0","cpu_model":"AMD EPYC","cores":2,"ram_bytes":25272467456,"memlock_bytes":8388608,"memlock_exempt":1,"launcher":null,"partitions":null,"gpus":0,"devices":[]}');
INSERT INTO node_groups VALUES(2,2,'adapter 0x02c9:4099 firmware 2.42.5000, InfiniBand 56 Gb/s MTU 4096, Example CPU',1,1,'{"host":"node01","kernel":"4.18.0-513.el8.x86_64","cpu_model":"Example CPU","cores":16,"ram_bytes":68719476736,"memlock_bytes":"unlimited","memlock_exempt":null,"launcher":null,"partitions":null,"gpus":0,"devices":[{"name":"mlx4_0","model":null,"driver":"mlx4","transport":"InfiniBand","vendor_id":713,"part_id":4099,"firmware":"2.42.5000","board_id":null,"guid":null,"port_count":1,"numa_node":null,"pcie_mts":null,"pcie_lanes":null,"pcie_max_mts":null,"pcie_max_lanes":null,"max_qp":393144,"max_qp_wr":16351,"max_cqe":4194303,"max_srq":65472,"max_srq_wr":16383,"max_mr":null,"max_mr_bytes":null,"max_inline_bytes":null,"registrable_bytes":null,"srq":1,"xrc":null,"verbs_failure":null,"ports":[{"number":1,"state":"active","physical_state":"linkup","link_layer":"InfiniBand","active_mtu":4096,"max_mtu":4096,"rate_mbps":56000,"lanes":4,"speed":null,"lid":3,"sm_lid":1,"max_message_bytes":null,"gid_index":null,"gids":[],"switch_lid":null,"switch_port":null,"errors":[]}]}]}');
INSERT INTO node_groups VALUES(3,3,'adapter 0x02c9:4099 firmware 2.42.5000, InfiniBand 56 Gb/s MTU 4096, Example CPU',1,1,'{"host":"node01","kernel":"4.18.0-513.el8.x86_64","cpu_model":"Example CPU","cores":16,"ram_bytes":68719476736,"memlock_bytes":"unlimited","memlock_exempt":null,"launcher":null,"partitions":null,"gpus":0,"devices":[{"name":"mlx4_0","model":"ConnectX-3","driver":"mlx4","transport":"InfiniBand","vendor_id":713,"part_id":4099,"firmware":"2.42.5000","board_id":null,"guid":null,"port_count":1,"numa_node":null,"pcie_mts":null,"pcie_lanes":null,"pcie_max_mts":null,"pcie_max_lanes":null,"max_qp":393144,"max_qp_wr":16351,"max_cqe":4194303,"max_srq":65472,"max_srq_wr":16383,"max_mr":null,"max_mr_bytes":null,"max_inline_bytes":null,"registrable_bytes":null,"srq":1,"xrc":null,"verbs_failure":null,"ports":[{"number":1,"state":"active","physical_state":"linkup","link_layer":"InfiniBand","active_mtu":4096,"max_mtu":4096,"rate_mbps":56000,"lanes":4,"speed":null,"lid":3,"sm_lid":1,"max_message_bytes":null,"gid_index":null,"gids":[],"switch_lid":null,"switch_port":null,"errors":[]}]}]}');
INSERT INTO node_groups VALUES(4,4,'adapter 0x02c9:4099 firmware 2.42.5000, InfiniBand 56 Gb/s MTU 4096, Example CPU',1,1,'{"host":"node01","kernel":"4.18.0-513.el8.x86_64","cpu_model":"Example CPU","cores":16,"ram_bytes":68719476736,"memlock_bytes":"unlimited","memlock_exempt":null,"launcher":null,"partitions":null,"gpus":0,"devices":[{"name":"mlx4_0","model":"ConnectX-3","driver":"mlx4","transport":"InfiniBand","vendor_id":713,"part_id":4099,"firmware":"2.42.5000","board_id":null,"guid":null,"port_count":1,"numa_node":null,"pcie_mts":null,"pcie_lanes":null,"pcie_max_mts":null,"pcie_max_lanes":null,"max_qp":393144,"max_qp_wr":16351,"max_cqe":4194303,"max_srq":65472,"max_srq_wr":16383,"max_mr":null,"max_mr_bytes":null,"max_inline_bytes":null,"registrable_bytes":null,"srq":1,"xrc":null,"verbs_failure":null,"ports":[{"number":1,"state":"active","physical_state":"linkup","link_layer":"InfiniBand","active_mtu":4096,"max_mtu":4096,"rate_mbps":56000,"lanes":4,"speed":null,"lid":3,"sm_lid":1,"max_message_bytes":null,"gid_index":null,"gids":[],"switch_lid":null,"switch_port":null,"errors":[]}]}],"port_roles":[]}');
CREATE TABLE libraries (
    id      INTEGER PRIMARY KEY,
    run     INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    name    TEXT NOT NULL,
    family  TEXT NOT NULL,
    version TEXT,
    prefix  TEXT,
    build   TEXT,
    facts   TEXT NOT NULL -- JSON
);
INSERT INTO libraries VALUES(1,1,'openmpi-4.1.4','openmpi','4.1.4','/opt/openmpi','d4ac1f1b7dcafbcd','{"sysconfdir":"/opt/openmpi/etc","pkgdatadir":"/opt/openmpi/share/openmpi","pkglibdir":"/opt/openmpi/lib/openmpi3","libdir":"/opt/openmpi/lib","built":"\"Thu Mar 23 11:16:24 UTC 2023\"","listings":"mca","connection_managers":"udcm","stamp":"14744@1679570184;"}');
INSERT INTO libraries VALUES(2,2,'openmpi-4.1.4','openmpi','4.1.4','/opt/openmpi','d4ac1f1b7dcafbcd','{"sysconfdir":"/opt/openmpi/etc","pkgdatadir":"/opt/openmpi/share/openmpi","pkglibdir":"/opt/openmpi/lib/openmpi3","libdir":"/opt/openmpi/lib","built":"\"Thu Mar 23 11:16:24 UTC 2023\"","listings":"mca","connection_managers":"udcm","stamp":"14744@1679570184;"}');
CREATE TABLE components (
    library INTEGER NOT NULL REFERENCES libraries ON DELETE CASCADE,
    name    TEXT NOT NULL,
    PRIMARY KEY (library, name) ON CONFLICT IGNORE
) WITHOUT ROWID;
INSERT INTO components VALUES(1,'btl:ofi');
INSERT INTO components VALUES(1,'btl:openib');
INSERT INTO components VALUES(1,'btl:self');
INSERT INTO components VALUES(1,'btl:tcp');
INSERT INTO components VALUES(1,'btl:vader');
INSERT INTO components VALUES(1,'pml:cm');
INSERT INTO components VALUES(1,'pml:monitoring');
INSERT INTO components VALUES(1,'pml:ob1');
INSERT INTO components VALUES(1,'pml:ucx');
INSERT INTO components VALUES(1,'pml:v');
INSERT INTO components VALUES(2,'btl:ofi');
INSERT INTO components VALUES(2,'btl:openib');
INSERT INTO components VALUES(2,'btl:self');
INSERT INTO components VALUES(2,'btl:tcp');
INSERT INTO components VALUES(2,'btl:vader');
INSERT INTO components VALUES(2,'pml:cm');
INSERT INTO components VALUES(2,'pml:monitoring');
INSERT INTO components VALUES(2,'pml:ob1');
INSERT INTO components VALUES(2,'pml:ucx');
INSERT INTO components VALUES(2,'pml:v');
CREATE TABLE parameters (
    library INTEGER NOT NULL REFERENCES libraries ON DELETE CASCADE,
    name    TEXT NOT NULL,
    value   TEXT,
    source  TEXT,
    PRIMARY KEY (library, name)
) WITHOUT ROWID;
INSERT INTO parameters VALUES(1,'btl','^uct,openib,ofi','file (/opt/openmpi/opt/openmpi/etc-mca-params.conf:68)');
INSERT INTO parameters VALUES(1,'btl_vader_backing_directory','/dev/shm','default');
INSERT INTO parameters VALUES(1,'btl_vader_bandwidth','40000','default');
INSERT INTO parameters VALUES(1,'btl_vader_eager_limit','4096','default');
INSERT INTO parameters VALUES(1,'btl_vader_exclusivity','65536','default');
INSERT INTO parameters VALUES(1,'btl_vader_fbox_max','32','default');
INSERT INTO parameters VALUES(1,'btl_vader_fbox_size','4096','default');
INSERT INTO parameters VALUES(1,'btl_vader_fbox_threshold','16','default');
INSERT INTO parameters VALUES(1,'btl_vader_flags','send,put,get,inplace,atomics,fetching-atomics','default');
INSERT INTO parameters VALUES(1,'btl_vader_free_list_inc','64','default');
INSERT INTO parameters VALUES(1,'btl_vader_free_list_max','512','default');
INSERT INTO parameters VALUES(1,'btl_vader_free_list_num','8','default');
INSERT INTO parameters VALUES(1,'btl_vader_get_alignment','0','default');
INSERT INTO parameters VALUES(1,'btl_vader_get_limit','18446744073709551615','default');
INSERT INTO parameters VALUES(1,'btl_vader_latency','1','default');
INSERT INTO parameters VALUES(1,'btl_vader_max_inline_send','256','default');
INSERT INTO parameters VALUES(1,'btl_vader_max_send_size','32768','default');
INSERT INTO parameters VALUES(1,'btl_vader_memcpy_limit','524288','default');
INSERT INTO parameters VALUES(1,'btl_vader_min_rdma_pipeline_size','2147483647','default');
INSERT INTO parameters VALUES(1,'btl_vader_put_alignment','0','default');
INSERT INTO parameters VALUES(1,'btl_vader_put_limit','18446744073709551615','default');
INSERT INTO parameters VALUES(1,'btl_vader_rdma_pipeline_frag_size','4096','default');
INSERT INTO parameters VALUES(1,'btl_vader_rdma_pipeline_send_length','4096','default');
INSERT INTO parameters VALUES(1,'btl_vader_rndv_eager_limit','32768','default');
INSERT INTO parameters VALUES(1,'btl_vader_segment_size','4194304','default');
INSERT INTO parameters VALUES(1,'btl_vader_single_copy_mechanism','cma','default');
INSERT INTO parameters VALUES(1,'mtl','^ofi','file (/opt/openmpi/opt/openmpi/etc-mca-params.conf:67)');
INSERT INTO parameters VALUES(1,'osc','^ucx,pt2pt','file (/opt/openmpi/opt/openmpi/etc-mca-params.conf:70)');
INSERT INTO parameters VALUES(1,'pml','^ucx','file (/opt/openmpi/opt/openmpi/etc-mca-params.conf:69)');
INSERT INTO parameters VALUES(2,'btl','^uct,openib,ofi','file (/opt/openmpi/opt/openmpi/etc-mca-params.conf:68)');
INSERT INTO parameters VALUES(2,'btl_openib_atomic_flags','add,compare-and-swap','default');
INSERT INTO parameters VALUES(2,'btl_openib_cpc_exclude','','default');
INSERT INTO parameters VALUES(2,'btl_openib_cpc_include','','default');
INSERT INTO parameters VALUES(2,'btl_openib_cq_size','8192','default');
INSERT INTO parameters VALUES(2,'btl_openib_device_param_files','/opt/openmpi/share/openmpi/mca-btl-openib-device-params.ini','default');
INSERT INTO parameters VALUES(2,'btl_openib_eager_limit','12288','default');
INSERT INTO parameters VALUES(2,'btl_openib_enable_srq_resize','1','default');
INSERT INTO parameters VALUES(2,'btl_openib_flags','send,put,get,fetching-atomics,need-ack,need-csum,hetero-rdma','default');
INSERT INTO parameters VALUES(2,'btl_openib_get_limit','18446744073709551615','default');
INSERT INTO parameters VALUES(2,'btl_openib_max_hw_msg_size','0','default');
INSERT INTO parameters VALUES(2,'btl_openib_max_send_size','65536','default');
INSERT INTO parameters VALUES(2,'btl_openib_min_rdma_pipeline_size','1060864','default');
INSERT INTO parameters VALUES(2,'btl_openib_put_limit','18446744073709551615','default');
INSERT INTO parameters VALUES(2,'btl_openib_rdma_pipeline_frag_size','1048576','default');
INSERT INTO parameters VALUES(2,'btl_openib_receive_queues','S,128,256,192,128:S,2048,1024,1008,64:S,12288,1024,1008,64:S,65536,1024,1008,64','default');
INSERT INTO parameters VALUES(2,'btl_openib_rndv_eager_limit','12288','default');
INSERT INTO parameters VALUES(2,'mtl','^ofi','file (/opt/openmpi/opt/openmpi/etc-mca-params.conf:67)');
INSERT INTO parameters VALUES(2,'osc','^ucx,pt2pt','file (/opt/openmpi/opt/openmpi/etc-mca-params.conf:70)');
INSERT INTO parameters VALUES(2,'pml','^ucx','file (/opt/openmpi/opt/openmpi/etc-mca-params.conf:69)');
CREATE TABLE sweeps (
    id    INTEGER PRIMARY KEY,
    run   INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    class TEXT NOT NULL,
    hosts TEXT NOT NULL
);
INSERT INTO sweeps VALUES(1,2,'adapter 0x02c9:4099 firmware 2.42.5000, InfiniBand 56 Gb/s MTU 4096, Example CPU','a,b');
CREATE TABLE sweep_points (
    id                INTEGER PRIMARY KEY,
    sweep             INTEGER NOT NULL REFERENCES sweeps ON DELETE CASCADE,
    dimension         TEXT NOT NULL,
    candidate         TEXT NOT NULL,
    pattern           TEXT NOT NULL,
    bytes             INTEGER,
    seconds           REAL,
    pinned_bytes      INTEGER,
    completion_errors INTEGER,
    failure           TEXT
);
INSERT INTO sweep_points VALUES(1,1,'eager','copy','reused',1024,9.9999999999999995472e-07,NULL,0,NULL);
INSERT INTO sweep_points VALUES(2,1,'eager','rendezvous','reused',1024,1.9999999999999999094e-06,NULL,0,NULL);
INSERT INTO sweep_points VALUES(3,1,'eager','copy','reused',2048,9.9999999999999995472e-07,NULL,0,NULL);
INSERT INTO sweep_points VALUES(4,1,'eager','rendezvous','reused',2048,1.9999999999999999094e-06,NULL,0,NULL);
INSERT INTO sweep_points VALUES(5,1,'eager','copy','reused',4096,9.9999999999999995472e-07,NULL,0,NULL);
INSERT INTO sweep_points VALUES(6,1,'eager','rendezvous','reused',4096,1.9999999999999999094e-06,NULL,0,NULL);
INSERT INTO sweep_points VALUES(7,1,'eager','copy','reused',8192,9.9999999999999995472e-07,NULL,0,NULL);
INSERT INTO sweep_points VALUES(8,1,'eager','rendezvous','reused',8192,1.9999999999999999094e-06,NULL,0,NULL);
INSERT INTO sweep_points VALUES(9,1,'eager','copy','reused',16384,9.9999999999999995472e-07,NULL,0,NULL);
INSERT INTO sweep_points VALUES(10,1,'eager','rendezvous','reused',16384,1.9999999999999999094e-06,NULL,0,NULL);
INSERT INTO sweep_points VALUES(11,1,'eager','copy','reused',32768,9.9999999999999995472e-07,NULL,0,NULL);
INSERT INTO sweep_points VALUES(12,1,'eager','rendezvous','reused',32768,1.9999999999999999094e-06,NULL,0,NULL);
INSERT INTO sweep_points VALUES(13,1,'eager','copy','reused',65536,3.9999999999999998188e-06,NULL,0,NULL);
INSERT INTO sweep_points VALUES(14,1,'eager','rendezvous','reused',65536,1.9999999999999999094e-06,NULL,0,NULL);
INSERT INTO sweep_points VALUES(15,1,'eager','copy','reused',131072,3.9999999999999998188e-06,NULL,0,NULL);
INSERT INTO sweep_points VALUES(16,1,'eager','rendezvous','reused',131072,1.9999999999999999094e-06,NULL,0,NULL);
INSERT INTO sweep_points VALUES(17,1,'eager','copy','reused',262144,3.9999999999999998188e-06,NULL,0,NULL);
INSERT INTO sweep_points VALUES(18,1,'eager','rendezvous','reused',262144,1.9999999999999999094e-06,NULL,0,NULL);
CREATE TABLE pairs (
    id                     INTEGER PRIMARY KEY,
    run                    INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    rail                   TEXT NOT NULL,
    round                  INTEGER NOT NULL,
    first_host             TEXT NOT NULL,
    second_host            TEXT NOT NULL,
    send_latency_seconds   REAL,
    write_bytes_per_second REAL,
    failure                TEXT
);
CREATE TABLE trials (
    id             INTEGER PRIMARY KEY,
    library        INTEGER NOT NULL REFERENCES libraries ON DELETE CASCADE,
    class          TEXT NOT NULL,
    transport      TEXT NOT NULL,
    phase          TEXT NOT NULL,
    round          INTEGER,
    choice         TEXT NOT NULL, -- JSON
    settings       TEXT NOT NULL, -- JSON
    ranks          INTEGER,
    ppn            INTEGER,
    outcome        TEXT NOT NULL,
    detail         TEXT,
    output         TEXT,
    wall_seconds   REAL,
    pinned_bytes   INTEGER,
    buffered_bytes INTEGER,
    rdma_bytes     INTEGER,
    tcp_bytes      INTEGER,
    ended_at       TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now'))
);
INSERT INTO trials VALUES(1,1,'no adapter, AMD EPYC','vader','baseline',0,'{}','{}',2,2,'ok',NULL,NULL,1.9669220000000677828,0,4040,NULL,9351,'2027-01-04T14:30:05Z');
INSERT INTO trials VALUES(2,1,'no adapter, AMD EPYC','vader','search',0,'{"ring":"16384","single-copy":"0"}','{"btl_vader_fbox_size":"16384","pml_ob1_max_rdma_per_request":"0"}',2,2,'ok',NULL,NULL,1.0079319999999825085,0,4040,NULL,9351,'2027-01-04T14:30:06Z');
INSERT INTO trials VALUES(3,1,'no adapter, AMD EPYC','vader','search',1,'{"eager":"65600","ring":"16384","single-copy":"0"}','{"btl_vader_eager_limit":"65600","btl_vader_max_send_size":"65600","btl_vader_fbox_size":"16384","btl_vader_segment_size":"16777216","pml_ob1_max_rdma_per_request":"0"}',2,2,'ok',NULL,NULL,1.217284000000290689,0,4040,NULL,9351,'2027-01-04T14:30:07Z');
INSERT INTO trials VALUES(4,1,'no adapter, AMD EPYC','vader','search',2,'{"eager":"8256","fragment":"65536","ring":"65536","single-copy":"0"}','{"btl_vader_eager_limit":"8256","btl_vader_max_send_size":"65536","btl_vader_fbox_size":"65536","btl_vader_segment_size":"8388608","pml_ob1_max_rdma_per_request":"0"}',2,2,'ok',NULL,NULL,1.8075119999998605635,0,4040,NULL,9351,'2027-01-04T14:30:09Z');
INSERT INTO trials VALUES(5,1,'no adapter, AMD EPYC','vader','search',3,'{"eager":"32832","ring":"65536","single-copy":"0"}','{"btl_vader_eager_limit":"32832","btl_vader_max_send_size":"32832","btl_vader_fbox_size":"65536","btl_vader_segment_size":"8388608","pml_ob1_max_rdma_per_request":"0"}',2,2,'ok',NULL,NULL,1.5462909999996554688,0,4040,NULL,9351,'2027-01-04T14:30:10Z');
INSERT INTO trials VALUES(6,1,'no adapter, AMD EPYC','vader','search',4,'{"eager":"4160","ring":"32768"}','{"btl_vader_eager_limit":"4160","btl_vader_fbox_size":"32768"}',2,2,'ok',NULL,NULL,1.8391339999998308485,0,4040,NULL,9351,'2027-01-04T14:30:12Z');
INSERT INTO trials VALUES(7,1,'no adapter, AMD EPYC','vader','search',5,'{"ring":"32768"}','{"btl_vader_fbox_size":"32768"}',2,2,'ok',NULL,NULL,1.6128889999999955762,0,4040,NULL,9351,'2027-01-04T14:30:14Z');
INSERT INTO trials VALUES(8,1,'no adapter, AMD EPYC','vader','search',6,'{"eager":"4160","ring":"16384"}','{"btl_vader_eager_limit":"4160","btl_vader_fbox_size":"16384"}',2,2,'ok',NULL,NULL,1.0729209999999511637,0,4040,NULL,9351,'2027-01-04T14:30:15Z');
INSERT INTO trials VALUES(9,1,'no adapter, AMD EPYC','vader','search',7,'{"eager":"4160"}','{"btl_vader_eager_limit":"4160"}',2,2,'ok',NULL,NULL,1.1796839999997246195,0,4040,NULL,9351,'2027-01-04T14:30:16Z');
INSERT INTO trials VALUES(10,1,'no adapter, AMD EPYC','vader','confirm',0,'{"eager":"4160","ring":"65536"}','{"btl_vader_eager_limit":"4160","btl_vader_fbox_size":"65536","btl_vader_segment_size":"8388608"}',2,2,'ok',NULL,NULL,1.9271270000003823952,0,4040,NULL,9351,'2027-01-04T14:30:18Z');
INSERT INTO trials VALUES(11,1,'no adapter, AMD EPYC','vader','confirm',0,'{}','{}',2,2,'ok',NULL,NULL,1.6734360000000378931,0,4040,NULL,9351,'2027-01-04T14:30:20Z');
INSERT INTO trials VALUES(12,1,'no adapter, AMD EPYC','vader','confirm',1,'{"eager":"4160","ring":"65536"}','{"btl_vader_eager_limit":"4160","btl_vader_fbox_size":"65536","btl_vader_segment_size":"8388608"}',2,2,'ok',NULL,NULL,1.1468050000003131572,0,4040,NULL,9351,'2027-01-04T14:30:21Z');
INSERT INTO trials VALUES(13,1,'no adapter, AMD EPYC','vader','confirm',1,'{}','{}',2,2,'ok',NULL,NULL,1.0968509999997877457,0,4040,NULL,9351,'2027-01-04T14:30:22Z');
INSERT INTO trials VALUES(14,1,'no adapter, AMD EPYC','vader','confirm',2,'{}','{}',2,2,'ok',NULL,NULL,1.5269670000002406595,0,4040,NULL,9351,'2027-01-04T14:30:24Z');
INSERT INTO trials VALUES(15,1,'no adapter, AMD EPYC','vader','confirm',2,'{"eager":"4160","ring":"65536"}','{"btl_vader_eager_limit":"4160","btl_vader_fbox_size":"65536","btl_vader_segment_size":"8388608"}',2,2,'ok',NULL,NULL,2.0396090000003823661,0,4040,NULL,9351,'2027-01-04T14:30:26Z');
INSERT INTO trials VALUES(16,1,'no adapter, AMD EPYC','vader','confirm',3,'{}','{}',2,2,'ok',NULL,NULL,1.4930939999999282008,0,4040,NULL,9351,'2027-01-04T14:30:27Z');
INSERT INTO trials VALUES(17,1,'no adapter, AMD EPYC','vader','confirm',3,'{"eager":"4160","ring":"65536"}','{"btl_vader_eager_limit":"4160","btl_vader_fbox_size":"65536","btl_vader_segment_size":"8388608"}',2,2,'ok',NULL,NULL,1.1232159999999566935,0,4040,NULL,9351,'2027-01-04T14:30:28Z');
INSERT INTO trials VALUES(18,1,'no adapter, AMD EPYC','vader','confirm',4,'{}','{}',2,2,'ok',NULL,NULL,1.5081509999999980209,0,4040,NULL,9351,'2027-01-04T14:30:30Z');
INSERT INTO trials VALUES(19,1,'no adapter, AMD EPYC','vader','confirm',4,'{"eager":"4160","ring":"65536"}','{"btl_vader_eager_limit":"4160","btl_vader_fbox_size":"65536","btl_vader_segment_size":"8388608"}',2,2,'ok',NULL,NULL,1.5717890000000807049,0,4040,NULL,9351,'2027-01-04T14:30:31Z');
INSERT INTO trials VALUES(20,1,'no adapter, AMD EPYC','vader','confirm',5,'{"eager":"4160","ring":"65536"}','{"btl_vader_eager_limit":"4160","btl_vader_fbox_size":"65536","btl_vader_segment_size":"8388608"}',2,2,'ok',NULL,NULL,0.98428800000010596704,0,4040,NULL,9351,'2027-01-04T14:30:32Z');
INSERT INTO trials VALUES(21,1,'no adapter, AMD EPYC','vader','confirm',5,'{}','{}',2,2,'ok',NULL,NULL,1.7161109999997279373,0,4040,NULL,9351,'2027-01-04T14:30:34Z');
INSERT INTO trials VALUES(22,1,'no adapter, AMD EPYC','vader','confirm',6,'{"eager":"4160","ring":"65536"}','{"btl_vader_eager_limit":"4160","btl_vader_fbox_size":"65536","btl_vader_segment_size":"8388608"}',2,2,'ok',NULL,NULL,1.0273520000000644358,0,4040,NULL,9351,'2027-01-04T14:30:35Z');
INSERT INTO trials VALUES(23,1,'no adapter, AMD EPYC','vader','confirm',6,'{}','{}',2,2,'ok',NULL,NULL,0.9032480000000759901,0,4040,NULL,9351,'2027-01-04T14:30:36Z');
INSERT INTO trials VALUES(24,1,'no adapter, AMD EPYC','vader','confirm',7,'{}','{}',2,2,'ok',NULL,NULL,1.0069610000000466243,0,4040,NULL,9351,'2027-01-04T14:30:37Z');
INSERT INTO trials VALUES(25,1,'no adapter, AMD EPYC','vader','confirm',7,'{"eager":"4160","ring":"65536"}','{"btl_vader_eager_limit":"4160","btl_vader_fbox_size":"65536","btl_vader_segment_size":"8388608"}',2,2,'ok',NULL,NULL,1.2264719999998305866,0,4040,NULL,9351,'2027-01-04T14:30:38Z');
INSERT INTO trials VALUES(26,1,'no adapter, AMD EPYC','vader','confirm',8,'{"eager":"4160","ring":"65536"}','{"btl_vader_eager_limit":"4160","btl_vader_fbox_size":"65536","btl_vader_segment_size":"8388608"}',2,2,'ok',NULL,NULL,1.9828909999996540136,0,4040,NULL,9351,'2027-01-04T14:30:40Z');
INSERT INTO trials VALUES(27,1,'no adapter, AMD EPYC','vader','confirm',8,'{}','{}',2,2,'ok',NULL,NULL,1.0391190000000278814,0,4040,NULL,9351,'2027-01-04T14:30:42Z');
INSERT INTO trials VALUES(28,1,'no adapter, AMD EPYC','vader','files',0,'{}','{}',2,2,'ok',NULL,NULL,1.9433839999996962433,0,4040,NULL,9612,'2027-01-04T14:30:43Z');
CREATE TABLE cells (
    id                INTEGER PRIMARY KEY,
    trial             INTEGER NOT NULL REFERENCES trials ON DELETE CASCADE,
    pattern           TEXT NOT NULL,
    bytes             INTEGER,
    seconds           REAL,
    reference_seconds REAL
);
INSERT INTO cells VALUES(1,1,'ping-pong',8,1.9051000000000000322e-07,1.5195300000000001076e-07);
INSERT INTO cells VALUES(9,1,'ping-pong',65536,7.228879999999999811e-06,1.5210900000000000236e-07);
INSERT INTO cells VALUES(43,2,'ping-pong',8,4.0610499999999999584e-07,6.3015599999999996837e-07);
INSERT INTO cells VALUES(51,2,'ping-pong',65536,3.7430600000000000394e-05,1.4239099999999999436e-07);
INSERT INTO cells VALUES(85,3,'ping-pong',8,3.7608299999999999347e-07,6.265619999999999694e-07);
INSERT INTO cells VALUES(93,3,'ping-pong',65536,3.9078000000000000919e-05,6.2515600000000001628e-07);
INSERT INTO cells VALUES(127,4,'ping-pong',8,4.1304899999999998179e-07,6.1121899999999996233e-07);
INSERT INTO cells VALUES(135,4,'ping-pong',65536,4.1712000000000003145e-05,6.4798399999999996101e-07);
INSERT INTO cells VALUES(169,5,'ping-pong',8,4.1565500000000002514e-07,6.1137500000000003334e-07);
INSERT INTO cells VALUES(177,5,'ping-pong',65536,3.8146999999999999159e-05,6.19983999999999975e-07);
INSERT INTO cells VALUES(211,6,'ping-pong',8,3.7616600000000000817e-07,6.152969999999999807e-07);
INSERT INTO cells VALUES(219,6,'ping-pong',65536,7.5654200000000001499e-06,6.2014099999999996769e-07);
INSERT INTO cells VALUES(253,7,'ping-pong',8,5.0940499999999997457e-07,6.1246899999999995034e-07);
INSERT INTO cells VALUES(261,7,'ping-pong',65536,7.8044299999999997468e-06,6.0073400000000001103e-07);
INSERT INTO cells VALUES(295,8,'ping-pong',8,4.1454800000000001395e-07,6.4407800000000003178e-07);
INSERT INTO cells VALUES(303,8,'ping-pong',65536,7.8475000000000006746e-06,6.6035899999999999074e-07);
INSERT INTO cells VALUES(337,9,'ping-pong',8,4.3227300000000002215e-07,6.4346899999999995008e-07);
INSERT INTO cells VALUES(345,9,'ping-pong',65536,8.7271699999999996569e-06,6.2640600000000000429e-07);
INSERT INTO cells VALUES(379,10,'ping-pong',8,4.0169899999999997613e-07,6.3671899999999997232e-07);
INSERT INTO cells VALUES(387,10,'ping-pong',65536,7.5838299999999996903e-06,6.3564099999999996754e-07);
INSERT INTO cells VALUES(421,11,'ping-pong',8,1.3517399999999999531e-06,6.5096899999999998406e-07);
INSERT INTO cells VALUES(429,11,'ping-pong',65536,7.3649000000000004167e-06,6.4298400000000000887e-07);
INSERT INTO cells VALUES(463,12,'ping-pong',8,1.8014900000000000728e-07,1.6400000000000001271e-07);
INSERT INTO cells VALUES(471,12,'ping-pong',65536,6.9315599999999995815e-06,1.641560000000000043e-07);
INSERT INTO cells VALUES(505,13,'ping-pong',8,1.7513799999999998975e-07,1.495940000000000093e-07);
INSERT INTO cells VALUES(513,13,'ping-pong',65536,6.7349999999999998908e-06,1.6601599999999999581e-07);
INSERT INTO cells VALUES(547,14,'ping-pong',8,1.7228000000000000477e-07,1.5867200000000000628e-07);
INSERT INTO cells VALUES(555,14,'ping-pong',65536,6.7657899999999998115e-06,1.6007800000000001238e-07);
INSERT INTO cells VALUES(589,15,'ping-pong',8,1.7698799999999999638e-07,1.6023400000000000398e-07);
INSERT INTO cells VALUES(597,15,'ping-pong',65536,0.0060248599999999999377,0.016054200000000001108);
INSERT INTO cells VALUES(631,16,'ping-pong',8,1.8326699999999999588e-07,1.5664100000000000614e-07);
INSERT INTO cells VALUES(639,16,'ping-pong',65536,6.9747499999999995863e-06,1.5632799999999999536e-07);
INSERT INTO cells VALUES(673,17,'ping-pong',8,1.8087200000000000653e-07,1.5851599999999998819e-07);
INSERT INTO cells VALUES(681,17,'ping-pong',65536,6.870499999999999695e-06,1.5742199999999999177e-07);
INSERT INTO cells VALUES(715,18,'ping-pong',8,1.6527500000000000259e-07,1.5976600000000000271e-07);
INSERT INTO cells VALUES(723,18,'ping-pong',65536,7.0017899999999997544e-06,1.5993800000000001245e-07);
INSERT INTO cells VALUES(757,19,'ping-pong',8,1.7898700000000001315e-07,1.6117200000000000881e-07);
INSERT INTO cells VALUES(765,19,'ping-pong',65536,6.6850000000000003698e-06,1.6087499999999998966e-07);
INSERT INTO cells VALUES(799,20,'ping-pong',8,1.7887099999999998749e-07,1.6196900000000001257e-07);
INSERT INTO cells VALUES(807,20,'ping-pong',65536,6.6949299999999996122e-06,1.6007800000000001238e-07);
INSERT INTO cells VALUES(841,21,'ping-pong',8,1.6883399999999998833e-07,1.6039099999999999672e-07);
INSERT INTO cells VALUES(849,21,'ping-pong',65536,6.7800600000000002696e-06,1.5992199999999999432e-07);
INSERT INTO cells VALUES(883,22,'ping-pong',8,1.8014600000000000387e-07,1.6210900000000001251e-07);
INSERT INTO cells VALUES(891,22,'ping-pong',65536,7.2304999999999996361e-06,1.5882799999999999788e-07);
INSERT INTO cells VALUES(925,23,'ping-pong',8,2.1267100000000001224e-07,1.6429700000000000534e-07);
INSERT INTO cells VALUES(933,23,'ping-pong',65536,7.2187000000000000202e-06,1.5914100000000000868e-07);
INSERT INTO cells VALUES(967,24,'ping-pong',8,1.7817499999999999238e-07,1.6431299999999999703e-07);
INSERT INTO cells VALUES(975,24,'ping-pong',65536,6.9596399999999996582e-06,1.5992199999999999432e-07);
INSERT INTO cells VALUES(1009,25,'ping-pong',8,2.0296999999999999703e-07,1.5695299999999998937e-07);
INSERT INTO cells VALUES(1017,25,'ping-pong',65536,7.7907499999999999052e-06,1.6085899999999999799e-07);
INSERT INTO cells VALUES(1051,26,'ping-pong',8,2.0228599999999998906e-07,1.5992199999999999432e-07);
INSERT INTO cells VALUES(1059,26,'ping-pong',65536,6.9302899999999996762e-06,1.5914100000000000868e-07);
INSERT INTO cells VALUES(1093,27,'ping-pong',8,3.1049999999999998117e-07,1.5523399999999999891e-07);
INSERT INTO cells VALUES(1101,27,'ping-pong',65536,7.1663100000000001712e-06,1.5523399999999999891e-07);
INSERT INTO cells VALUES(1135,28,'ping-pong',8,1.6647200000000000994e-07,1.535160000000000096e-07);
INSERT INTO cells VALUES(1143,28,'ping-pong',65536,6.6599999999999997622e-06,1.5820300000000000386e-07);
CREATE TABLE advice (
    id                    INTEGER PRIMARY KEY,
    library               INTEGER NOT NULL REFERENCES libraries ON DELETE CASCADE,
    class                 TEXT NOT NULL,
    transport             TEXT,
    between_nodes         INTEGER NOT NULL,
    choice                TEXT NOT NULL, -- JSON
    ranks                 INTEGER,
    ppn                   INTEGER,
    confirmed_ranks       INTEGER,
    confirmed_ppn         INTEGER,
    pinned_bytes_per_node INTEGER,
    queue_pairs_per_node  INTEGER,
    gain_median           REAL,
    gain_low              REAL,
    gain_high             REAL,
    gain_pairs            INTEGER NOT NULL,
    generation            TEXT
);
INSERT INTO advice VALUES(1,1,'no adapter, AMD EPYC','vader',0,'{}',2,2,2,2,0,0,1.0931740722914138341,0.93829932992247211398,1.286873701828205263,9,'/shared/ibtune/openmpi-4.1.4/generation-1');
INSERT INTO advice VALUES(2,2,'adapter 0x02c9:4099 firmware 2.42.5000, InfiniBand 56 Gb/s MTU 4096, Example CPU','openib',1,'{"eager":"32832"}',32,16,32,16,2041105408,1024,1.5,1.25,1.75,10,'/shared/ibtune/openmpi-4.1.4/generation-2');
CREATE TABLE settings (
    id         INTEGER PRIMARY KEY,
    advice     INTEGER NOT NULL REFERENCES advice ON DELETE CASCADE,
    scope      TEXT NOT NULL,
    name       TEXT NOT NULL,
    value      TEXT NOT NULL,
    reason     TEXT,
    basis      TEXT NOT NULL,
    group_name TEXT
);
INSERT INTO settings VALUES(1,2,'mca','btl_openib_receive_queues','S,128,256,192,128:S,2048,1024,1008,64:S,32832,1024,1008,64:S,65536,1024,1008,64','The buffer sizes follow the eager limit and the send size.','confirmed','openib-buffers');
INSERT INTO settings VALUES(2,2,'mca','btl_openib_eager_limit','32832','Up to 32 KiB, copying beats a rendezvous.','confirmed','openib-buffers');
INSERT INTO settings VALUES(3,2,'mca','btl_openib_max_send_size','65536','It must equal the size of the last queue.','confirmed','openib-buffers');
INSERT INTO settings VALUES(4,2,'mca','btl_openib_allow_ib','1','Open MPI 4 leaves InfiniBand ports unused by openib unless told.','confirmed',NULL);
INSERT INTO settings VALUES(5,2,'mca','btl','^uct,ofi','The library''s own configuration leaves openib out.','confirmed',NULL);
INSERT INTO settings VALUES(6,2,'ini','vendor_id','713','As mlx4_0 reports it to verbs.','confirmed',NULL);
INSERT INTO settings VALUES(7,2,'ini','vendor_part_id','4099','The same.','confirmed',NULL);
INSERT INTO settings VALUES(8,2,'ini','mtu','2048','This adapter is fastest at this MTU.','confirmed',NULL);
INSERT INTO settings VALUES(9,2,'ini','use_eager_rdma','1','The adapter is known to place written bytes in order.','confirmed',NULL);
CREATE TABLE hosts (
    name       TEXT PRIMARY KEY,
    node_group INTEGER REFERENCES node_groups ON DELETE CASCADE,
    partitions TEXT
) WITHOUT ROWID;
INSERT INTO hosts VALUES('node01',4,NULL);
CREATE TABLE host_counts (
    node_group INTEGER REFERENCES node_groups ON DELETE CASCADE,
    partitions TEXT,
    size       INTEGER NOT NULL
);
INSERT INTO host_counts VALUES(4,NULL,1);
CREATE INDEX findings_by_run ON findings (run);
CREATE INDEX nodes_by_run ON nodes (run, class);
CREATE INDEX nodes_by_host ON nodes (host);
CREATE INDEX node_groups_by_run ON node_groups (run);
CREATE INDEX libraries_by_run ON libraries (run);
CREATE INDEX libraries_by_name ON libraries (name);
CREATE INDEX libraries_by_build ON libraries (build);
CREATE INDEX sweeps_by_run ON sweeps (run);
CREATE INDEX sweeps_by_class ON sweeps (class);
CREATE INDEX sweep_points_by_sweep ON sweep_points (sweep);
CREATE INDEX pairs_by_run ON pairs (run);
CREATE INDEX trials_by_library ON trials (library, class);
CREATE INDEX cells_by_trial ON cells (trial);
CREATE INDEX advice_by_library ON advice (library, class);
CREATE INDEX settings_by_advice ON settings (advice);
CREATE VIEW latest_nodes AS
SELECT * FROM nodes WHERE run = (SELECT max(run) FROM nodes);
CREATE VIEW latest_advice AS
SELECT max(advice.id) AS advice, libraries.run, libraries.name, libraries.build, advice.class, advice.between_nodes,
       runs.profile
FROM libraries
JOIN advice ON advice.library = libraries.id
JOIN runs ON runs.id = libraries.run AND runs.status = 'done'
GROUP BY libraries.build, libraries.name, advice.class, advice.between_nodes, runs.profile;
CREATE VIEW devices AS
SELECT nodes.id AS node, nodes.run, nodes.host,
       json_extract(device.value, '$.name') AS name,
       json_extract(device.value, '$.model') AS model,
       json_extract(device.value, '$.vendor_id') AS vendor_id,
       json_extract(device.value, '$.part_id') AS part_id,
       json_extract(device.value, '$.firmware') AS firmware,
       json_extract(device.value, '$.port_count') AS port_count,
       json_extract(device.value, '$.srq') AS srq,
       device.value AS facts
FROM nodes, json_each(nodes.facts, '$.devices') AS device;
CREATE VIEW ports AS
SELECT devices.node, devices.run, devices.host, devices.name AS device,
       json_extract(port.value, '$.number') AS number,
       json_extract(port.value, '$.state') AS state,
       json_extract(port.value, '$.link_layer') AS link_layer,
       json_extract(port.value, '$.active_mtu') AS active_mtu,
       json_extract(port.value, '$.rate_mbps') AS rate_mbps,
       port.value AS facts
FROM devices, json_each(devices.facts, '$.ports') AS port;
CREATE INDEX hosts_by_group ON hosts (node_group);
CREATE VIEW partition_classes AS
SELECT partitions, class, sum(host_counts.size) AS size
FROM host_counts LEFT JOIN node_groups ON node_groups.id = node_group
GROUP BY partitions, class;
COMMIT;
