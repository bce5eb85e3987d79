#include "rules_fixture.h"

static void add_adapter(Site *site)
{
    Device *device = site->device = node_add_device(site->node, "mlx5_0");
    device->vendor_id = 0x2c9;
    device->part_id = 4119;
    device->max_qp = 262144;
    device->max_qp_wr = 32768;
    device->max_srq = 8388608;
    device->max_srq_wr = 32767;
    device->srq = 1;

    Port *port = site->port = device_add_port(device, 1);
    port->state = g_strdup("active");
    port->link_layer = g_strdup("InfiniBand");
    port->active_mtu = 4096;
    port->max_message_bytes = GIB;
}

Site *site_new(void)
{
    g_autoptr(GError) error = NULL;
    Knowledge *knowledge = knowledge_load(&error);
    assert_no_error(error);

    Site *site = g_new0(Site, 1);
    site->node = node_new("node1");
    site->node->kernel = g_strdup("6.1.0");
    site->node->cores = 16;
    site->node->ram_bytes = 128 * GIB;
    site->node->memlock_bytes = UNLIMITED;
    site->node->gpus = 0;
    add_adapter(site);
    site->fixed = text_map_new();
    site->situation = (Situation){.knowledge = knowledge, .node = site->node, .fixed = site->fixed};
    site_use_version(site, "4.1.4");
    site_use_job(site, 256, 16);
    return site;
}

void site_free(Site *site)
{
    knowledge_free(site->situation.knowledge);
    node_free(site->node);
    library_free(site->library);
    text_map_free(site->fixed);
    g_free(site);
}

void site_use_version(Site *site, const char *version)
{
    library_free(site->library);
    site->situation.library = site->library = library_new("openmpi", version);
}

void site_use_job(Site *site, int64_t ranks, int64_t ppn)
{
    site->situation.ranks = ranks;
    site->situation.ppn = ppn;
}

Advice *site_advise(const Site *site, const char *transport, const TextMap *choice)
{
    g_autoptr(GError) error = NULL;
    Advice *advice = advisor_advise(&site->situation, transport, choice, &error);
    assert_no_error(error);
    return advice;
}

const char *advised(const Advice *advice, const char *name)
{
    const Setting *setting = advice_find(advice, name);
    return setting ? setting->value : "unset";
}

bool has_finding(const Findings *findings, const char *id)
{
    FOR_EACH(const Finding, finding, findings)
        if (g_str_equal(finding->id, id))
            return true;
    return false;
}

void assert_contains(const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        fail_msg("'%s' is not in '%s'", part, text ? text : "(nothing)");
}
