#include "mpi/family.h"
#include "rules/catalogue.h"
#include "rules/parameter_check.h"
#include "rules/parameter_spelling.h"
#include "rules_fixture.h"

typedef struct {
    const char *library; /* NULL for none */
    const char *setting;
    const char *id;     /* of the only finding; "" for none */
    const char *mended; /* the settings of its fix */
} Case;

static Knowledge *knowledge;

static void assert_judged(const Library *library, const Case *expected, Severity gravest)
{
    g_auto(GStrv) parts = g_strsplit(expected->setting, "=", 2);
    g_autoptr(Findings) findings = findings_new();
    parameter_check(knowledge, library, parts[0], parts[1], "site.conf:3", findings);
    g_autoptr(GString) found = g_string_new(expected->setting);
    FOR_EACH(const Finding, finding, findings) {
        g_autofree char *mended = text_map_describe(finding->settings);
        g_string_append_printf(found, " %s%s %s", finding->id,
                               (finding->severity == SEVERITY_NOTE) == (gravest == SEVERITY_NOTE) ? "" : "!", mended);
        assert_string_equal(finding->subject, parts[0]);
        assert_string_equal(finding->place, "site.conf:3");
    }
    g_autofree char *wanted = g_strjoin(" ", expected->setting, expected->id, expected->mended, NULL);
    assert_string_equal(g_strchomp(found->str), g_strchomp(wanted));
}

static void assert_cases(const Case *cases, size_t count, Severity gravest)
{
    for (size_t i = 0; i < count; i++) {
        g_autoptr(Library) library = cases[i].library ? mpi_named(cases[i].library, NULL) : NULL;
        assert_judged(library, &cases[i], gravest);
    }
}

static void right_settings_draw_nothing(void **state G_GNUC_UNUSED)
{
    static const Case cases[] = {
        {"openmpi-1.4.3", "btl=openib,sm,self", "", ""},
        {"openmpi-1.4.3", "btl_openib_flags=306", "", ""},
        {"openmpi-1.6.5", "btl_openib_eager_limit=0x4000", "", ""},
        {"openmpi-1.6.5", "btl_openib_receive_queues=X,128,256:X,65536,256", "", ""},
        {"openmpi-1.8.8", "btl_openib_eager_limit=32k", "", ""},
        {"openmpi-2.0.0", "btl_openib_rroce_enable=yes", "", ""},
        {"openmpi-3.0.0", "mpi_leave_pinned=true", "", ""},
        {"openmpi-3.1.6", "btl_openib_flags=send,put", "", ""},
        {"openmpi-4.1.4", "btl_openib_allow_ib=true", "", ""},
        {"openmpi-4.1.4", "btl_openib_free_list_max=-1", "", ""},
        {"openmpi-4.1.4", "btl_tcp_bandwidth_eth2=1000", "", ""},
        {"openmpi-4.1.4", "btl_openib_eager_limit=$LIMIT", "", ""},
        {"openmpi-4.1.4", "UCX_TLS=rc_x,ud:aux,\\sm,self", "", ""},
        {"openmpi-4.1.4", "UCX_RNDV_THRESH=intra:auto,inter:8k", "", ""},
        {"openmpi-4.1.4", "I_MPI_DAPL_PROVIDER=x", "", ""},
        {"openmpi-4.1.4", "PATH=/bin", "", ""},
        {"openmpi-4.1.4", "IO=1", "", ""},
        {"openmpi-5.0.3", "btl=self,vader", "", ""},
        {"openmpi-5.0.3", "btl_vader_eager_limit=8192", "", ""},
        {"intelmpi-2018.4", "I_MPI_FABRICS=shm:ofa", "", ""},
        {"intelmpi-2018.4", "btl_openib_nonsense=1", "", ""},
        {"intelmpi-2021.6", "FI_PROVIDER=verbs;ofi_rxm", "", ""},
        {"intelmpi-2021.6", "I_MPI_ADJUST_IALLREDUCE=2", "", ""},
        {"intelmpi-2021.6", "PSM2_MULTIRAIL_MAP=0:1", "", ""},
        {NULL, "btl_openib_cpc_include=oob", "", ""},
    };
    assert_cases(cases, G_N_ELEMENTS(cases), SEVERITY_NOTE);
}

static void harmless_or_doubtful_ones_draw_a_note(void **state G_GNUC_UNUSED)
{
    static const Case cases[] = {
        {"openmpi-1.6.5", "btl_openib_ib_cq_size=9", "parameter-deprecated", "btl_openib_cq_size=9"},
        {"openmpi-4.1.4", "coll_vendor_magic=1", "parameter-unknown", ""},
        {"openmpi-4.1.4", "UCX_HOME=/opt/ucx", "parameter-unknown", ""},
        {"openmpi-4.1.4", "UCX_IB_RCACHE_MAX_SIZE=1g", "parameter-unsure", "UCX_RCACHE_MAX_SIZE=1g"},
        {"openmpi-4.1.4", "btl=^ucx", "choice-idle", ""},
        {"openmpi-5.0.3", "btl=^openib", "choice-idle", ""},
        {"openmpi-5.0.3", "rmaps_base_oversubscribe=1", "parameter-unsure", ""},
        {"intelmpi-5.1.3", "I_MPI_DEVICE=rdssm", "parameter-deprecated", ""},
    };
    assert_cases(cases, G_N_ELEMENTS(cases), SEVERITY_NOTE);
}

static void wrong_names_get_the_right_one(void **state G_GNUC_UNUSED)
{
    static const Case cases[] = {
        {"openmpi-1.10.2", "btl_openib_want_fork_support=1", "parameter-absent",
         "ompi_common_verbs_want_fork_support=1"},
        {"openmpi-1.2.9", "btl_openib_cq_size=9", "parameter-absent", "btl_openib_ib_cq_size=9"},
        {"openmpi-3.1.6", "btl_sm_eager_limit=8192", "parameter-absent", "btl_vader_eager_limit=8192"},
        {"openmpi-2.1.1", "btl_openib_max_hw_msg_size=1", "parameter-idle", ""},
        {"openmpi-5.0.3", "btl_openib_anything=1", "parameter-absent", ""},
        {"openmpi-4.1.4", "btl_openib_timeout=22", "parameter-misspelt", "btl_openib_ib_timeout=22"},
        {"openmpi-4.1.4", "mpi_leave_pined=0", "parameter-misspelt", "mpi_leave_pinned=0"},
        {"openmpi-4.1.4", "MPI_LEAVE_PINNED=0", "parameter-misspelt", "mpi_leave_pinned=0"},
        {"openmpi-4.1.4", "BTL=self", "parameter-misspelt", "btl=self"},
        {"openmpi-4.1.4", "btl_openib_go_much_faster=1", "parameter-unknown", ""},
        {"openmpi-4.1.4", "UCX_NET_DEVICE=mlx5_0:1", "parameter-misspelt", "UCX_NET_DEVICES=mlx5_0:1"},
        {"intelmpi-2019.8", "I_MPI_FALLBACK=0", "parameter-absent", ""},
        {NULL, "i_mpi_debug=5", "parameter-misspelt", "I_MPI_DEBUG=5"},
    };
    assert_cases(cases, G_N_ELEMENTS(cases), SEVERITY_WARNING);
}

static void ucx_takes_on_and_off_from_1_15(void **state G_GNUC_UNUSED)
{
    g_autoptr(Library) library = library_new("openmpi", "4.1.4");
    text_map_set(library->facts, "ucx_version", "1.14.1");
    assert_judged(library, &(Case){NULL, "UCX_PROTO_ENABLE=on", "value-invalid", "UCX_PROTO_ENABLE=1"}, SEVERITY_ERROR);
    assert_judged(library, &(Case){NULL, "UCX_MEMTYPE_CACHE=off", "on-off-too-early", ""}, SEVERITY_ERROR);
    assert_judged(library, &(Case){NULL, "UCX_PROTO_INDIRECT_ID=off", "", ""}, SEVERITY_ERROR);
    text_map_set(library->facts, "ucx_version", "1.15.0");
    assert_judged(library, &(Case){NULL, "UCX_PROTO_ENABLE=on", "", ""}, SEVERITY_ERROR);
    assert_judged(library, &(Case){NULL, "UCX_PROTO_ENABLE=YES", "", ""}, SEVERITY_ERROR);
    assert_judged(library, &(Case){NULL, "UCX_PROTO_ENABLE=ON", "value-invalid", "UCX_PROTO_ENABLE=1"}, SEVERITY_ERROR);
    assert_judged(library, &(Case){NULL, "UCX_MEMTYPE_CACHE=off", "", ""}, SEVERITY_ERROR);
}

static void wrong_values_are_mended(void **state G_GNUC_UNUSED)
{
    static const Case cases[] = {
        {"openmpi-1.6.5", "btl_openib_eager_limit=64k", "value-misread", "btl_openib_eager_limit=65536"},
        {"openmpi-1.6.5", "mpi_leave_pinned=true", "value-misread", "mpi_leave_pinned=1"},
        {"openmpi-1.10.7", "mpi_leave_pinned=true", "value-misread", "mpi_leave_pinned=1"},
        {"openmpi-2.1.6", "mpi_leave_pinned=true", "value-misread", "mpi_leave_pinned=1"},
        {"openmpi-1.10.7", "btl_openib_rroce_enable=yes", "value-invalid", "btl_openib_rroce_enable=1"},
        {"openmpi-1.2.9", "btl_openib_eager_limit=0x1000", "value-misread", "btl_openib_eager_limit=4096"},
        {"openmpi-1.6.5", "mpool_rdma_rcache_size_limit=2147483648", "value-too-large", ""},
        {"openmpi-4.1.4", "btl_openib_eager_limit=1.5k", "value-misread", "btl_openib_eager_limit=1536"},
        {"openmpi-4.1.4", "btl_openib_ib_timeout=020", "value-misread", "btl_openib_ib_timeout=20"},
        {"openmpi-4.1.4", "btl_openib_ib_retry_count=8", "value-too-large", ""},
        {"openmpi-4.1.4", "btl_openib_allow_ib=on", "value-invalid", "btl_openib_allow_ib=1"},
        {"openmpi-4.1.4", "btl_openib_mtu=4096", "choice-absent", "btl_openib_mtu=5"},
        {"openmpi-4.1.4", "btl_openib_flags=310", "flags-without-send", "btl_openib_flags=311"},
        {"openmpi-4.1.4", "btl=openib,sm,self", "choice-absent", "btl=openib,vader,self"},
        {"openmpi-4.1.4", "btl=sm,vader,self", "choice-absent", "btl=vader,self"},
        {"openmpi-4.1.4", "btl=^opneib", "choice-absent", "btl=^openib"},
        {"openmpi-4.1.4", "btl=self,^tcp", "negation-misplaced", ""},
        {"openmpi-1.8.8", "pml=ucx", "choice-absent", ""},
        {"openmpi-4.1.4", "btl_openib_if_include=ib0", "interface-for-port", ""},
        {"openmpi-4.1.4", "UCX_TLS=rc,vader", "choice-absent", "UCX_TLS=rc,sm"},
        {"openmpi-4.1.4", "UCX_RNDV_THRESH=1.5k", "value-invalid", "UCX_RNDV_THRESH=1536"},
        {"openmpi-4.1.4", "UCX_MEMTYPE_CACHE=false", "value-invalid", "UCX_MEMTYPE_CACHE=0"},
        {"openmpi-4.1.4", "UCX_NET_DEVICES=mlx5_0", "port-number-missing", ""},
        {"intelmpi-2019.8", "I_MPI_FABRICS=shm:tmi", "choice-absent", "I_MPI_FABRICS=shm:ofi"},
        {"intelmpi-2019.3", "FI_PROVIDER=mlx", "choice-absent", "FI_PROVIDER=verbs"},
        {"intelmpi-2021.6", "FI_OFI_RXM_BUFFER_SIZE=32k", "value-misread", "FI_OFI_RXM_BUFFER_SIZE=32768"},
        {NULL, "btl_openib_receive_queues=P,64k,256", "queue-spec-invalid", ""},
        {NULL, "btl_openib_receive_queues=P,65536,256,64,32", "queue-window-small", ""},
        {"openmpi-2.1.2", "btl_openib_receive_queues=X,65536,256", "queue-spec-xrc", ""},
        {"openmpi-1.4.5", "btl_openib_receive_queues=S,65536,256,128,32,64", "queue-spec-fields", ""},
    };
    assert_cases(cases, G_N_ELEMENTS(cases), SEVERITY_WARNING);
}

static void an_installed_library_overrules_the_catalogue(void **state G_GNUC_UNUSED)
{
    g_autoptr(Library) library = library_new("openmpi", "3.1.6");
    mpi_note_listing(library, "mca");
    library_set_parameter(library, "btl_openib_allow_ib", "0", "default");
    library_set_parameter(library, "btl_openib_cpc_include", "", "default");
    library_set_parameter(library, "pml", "", "default");
    g_ptr_array_add(library->components, g_strdup("pml:vendor"));
    text_map_set(library->facts, "connection_managers", "udcm");
    assert_judged(library, &(Case){NULL, "btl_openib_allow_ib=1", "", ""}, SEVERITY_NOTE);
    assert_judged(library, &(Case){NULL, "pml=vendor", "", ""}, SEVERITY_NOTE);
    assert_judged(library, &(Case){NULL, "coll_hcoll_enable=0", "parameter-unlisted", ""}, SEVERITY_NOTE);
    assert_judged(library, &(Case){NULL, "pml=ucx", "choice-unbuilt", ""}, SEVERITY_WARNING);
    assert_judged(library, &(Case){NULL, "btl_openib_cpc_include=rdmacm", "choice-unbuilt", ""}, SEVERITY_WARNING);
}

/* A second entry would replace the first, which the commands without this topic still see. */
static void each_parameter_is_described_once(void **state G_GNUC_UNUSED)
{
    g_autoptr(GHashTable) documents = g_hash_table_new(NULL, NULL);
    const GPtrArray *entries = knowledge_entries(knowledge, "parameter", NULL);
    FOR_EACH(const Element, entry, entries)
        g_hash_table_add(documents, entry->doc);
    g_autoptr(GList) all = g_hash_table_get_keys(documents);
    int written = 0;
    for (GList *document = all; document; document = document->next) {
        xmlXPathContext *context = xmlXPathNewContext(document->data);
        xmlXPathObject *found = xmlXPathEval((const xmlChar *)"//parameter", context);
        written += xmlXPathNodeSetGetLength(found->nodesetval);
        xmlXPathFreeObject(found);
        xmlXPathFreeContext(context);
    }
    assert_int_equal(written, entries->len);
}

static void every_name_that_is_referred_to_exists(void **state G_GNUC_UNUSED)
{
    static const char *const references[][2] = {
        {"parameter", "successor"}, {"parameter", "replaced-by"}, {"pitfall", "of"}};
    for (size_t i = 0; i < G_N_ELEMENTS(references); i++)
        FOR_EACH(const Element, entry, knowledge_entries(knowledge, references[i][0], NULL)) {
            g_auto(GStrv) names = split_words(element_inherited(entry, references[i][1]));
            for (char **name = names; *name; name++)
                assert_string_equal(catalogue_entry(knowledge, *name) ? *name : "missing", *name);
        }
}

static void measures_spelling(void **state G_GNUC_UNUSED)
{
    assert_int_equal(spelling_distance("openib", "OPENIB", 2), 0);
    assert_int_equal(spelling_distance("openib", "opneib", 2), 1);
    assert_int_equal(spelling_distance("kitten", "sitting", 3), 3);
    assert_int_equal(spelling_distance("kitten", "sitting", 1), 2);
    assert_int_equal(spelling_distance("", "ab", 2), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(right_settings_draw_nothing),
        cmocka_unit_test(harmless_or_doubtful_ones_draw_a_note),
        cmocka_unit_test(wrong_names_get_the_right_one),
        cmocka_unit_test(ucx_takes_on_and_off_from_1_15),
        cmocka_unit_test(wrong_values_are_mended),
        cmocka_unit_test(an_installed_library_overrules_the_catalogue),
        cmocka_unit_test(each_parameter_is_described_once),
        cmocka_unit_test(every_name_that_is_referred_to_exists),
        cmocka_unit_test(measures_spelling),
    };
    g_autoptr(Knowledge) loaded = knowledge = knowledge_load_topics("catalogue", NULL);
    return loaded ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
