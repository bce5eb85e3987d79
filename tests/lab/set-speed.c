/* set-speed INTERFACE MBPS: sets the speed that a virtual interface reports, and with it its RDMA port's rate.
 * -1 is unknown. */
#include <linux/ethtool.h>
#include <linux/if.h>
#include <linux/sockios.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    struct ethtool_cmd link = {.cmd = ETHTOOL_SSET, .port = PORT_OTHER, .duplex = DUPLEX_UNKNOWN};
    ethtool_cmd_speed_set(&link, (__u32)strtol(argv[2], NULL, 10));
    struct ifreq request = {.ifr_data = &link};
    snprintf(request.ifr_name, sizeof request.ifr_name, "%s", argv[1]);
    if (ioctl(socket(AF_INET, SOCK_DGRAM, 0), SIOCETHTOOL, &request) == 0)
        return 0;
    perror(argv[1]);
    return 1;
}
