import {
  BookOpen,
  ClipboardList,
  Cloud,
  DraftingCompass,
  Gauge,
  MapPinned,
  Network,
  Router,
  ScanSearch,
  ShieldCheck,
  Split,
  Stethoscope,
  Undo2,
  Unplug,
} from "lucide";
import type { CoursePage } from "~/content/types";

export const networkCourse: CoursePage = {
  group: "training",
  path: "/cources/network",
  name: "Network Solutions",
  topic: "Network Course",
  topicId: "network-course",
  summary: "Routing, switching and fault finding",
  icon: Network,
  cardScene: "sd-wan",
  description:
    "In-person network training: build a campus and its WAN with VLANs, OSPF and BGP, connect it to the cloud, and learn to trace a fault to its cause.",
  hero: {
    heading: "Advanced Network Solutions Training",
    lead: "Build a campus, a branch and the WAN between them. Then learn to say where any packet will go, and to prove it when it goes somewhere else.",
    scene: "sd-wan",
    action: "Enroll Today",
  },
  facts: [
    { label: "Format", value: "In person, at a router console" },
    { label: "For", value: "Network and support engineers" },
    { label: "You need", value: "IPv4 addressing and a switch CLI" },
    { label: "Covers", value: "Six topics, from VLANs to BGP" },
  ],
  features: [
    {
      icon: Router,
      title: "A topology of your own",
      text: "Core, access and edge are yours to configure, starting from factory defaults.",
    },
    {
      icon: ScanSearch,
      title: "Protocols on the wire",
      text: "Capture an OSPF adjacency as it forms and match each packet to a neighbor state.",
    },
    {
      icon: Unplug,
      title: "Failover, measured",
      text: "Pull an uplink and count the lost pings. Turn on BFD and count them again.",
    },
    {
      icon: Split,
      title: "Dual stack throughout",
      text: "Every subnet carries IPv4 and IPv6, so neighbor discovery gets as familiar as ARP.",
    },
  ],
  lab: {
    kind: "terminal",
    caption: "From the Troubleshooting lab",
    lines: [
      "$ ip -4 -brief address show eth0",
      "eth0             UP             192.0.2.10/24",
      "$ ip route show default",
      "default via 192.0.2.1 dev eth0",
      "$ fping 192.0.2.1 198.51.100.7 192.0.2.200 2>/dev/null",
      "192.0.2.1 is alive",
      "198.51.100.7 is alive",
      "192.0.2.200 is «unreachable»",
      "$ ip neighbor show dev eth0",
      "192.0.2.1 lladdr 00:00:5e:00:53:01 REACHABLE",
      "192.0.2.200 «FAILED»",
    ],
    note: {
      title: "Your turn.",
      text: "This PC reaches its gateway and the branch office, but not the server at 192.0.2.200 in the next VLAN. Its neighbors reach all three. Why?",
    },
    answer:
      "The PC has a /24 mask on a subnet that is really 192.0.2.0/25. It takes the server for a local host and sends ARP requests that never leave the VLAN, which is why a remote address shows up in its neighbor table. Change the address to 192.0.2.10/25 and the traffic goes to the gateway.",
  },
  roadmap: {
    lead: "First you make the network fast, redundant and hard to misuse. Then you extend it to the cloud and take over its daily operation.",
    stages: [
      {
        title: "Build",
        topics: [
          {
            icon: Network,
            title: "Network Infrastructure",
            text: "VLANs, trunks, spanning tree and LACP under a routed OSPF core.",
          },
          {
            icon: Gauge,
            title: "Optimization",
            text: "Summarize routes, queue by class and steer SD-WAN paths on loss and delay.",
          },
          {
            icon: ShieldCheck,
            title: "Security",
            text: "ACLs, 802.1X, DHCP snooping and a separate management network.",
          },
        ],
      },
      {
        title: "Operate",
        topics: [
          {
            icon: Cloud,
            title: "Cloud Networking",
            text: "Run BGP over two IPsec tunnels to a VPC, and keep the return path symmetric.",
          },
          {
            icon: Stethoscope,
            title: "Troubleshooting",
            text: "Halve the problem with ARP tables, routing tables and captures.",
          },
          {
            icon: ClipboardList,
            title: "Management",
            text: "SNMPv3, flow records, configuration backups and changes made with Ansible.",
          },
        ],
      },
    ],
  },
  reasons: {
    heading: "Why Choose Us",
    items: [
      {
        icon: DraftingCompass,
        title: "Taught by designers",
        text: "Ask why an area boundary sits where it does, and hear the trade-off behind it.",
      },
      {
        icon: BookOpen,
        title: "Protocol before syntax",
        text: "Once you know how BGP picks a path, another vendor’s CLI is only vocabulary.",
      },
      {
        icon: Undo2,
        title: "Change window habits",
        text: "You write the checks and the rollback before you type the first command.",
      },
      {
        icon: MapPinned,
        title: "Your diagram on the board",
        text: "Bring your own topology and we will look for its single points of failure together.",
      },
    ],
  },
  related: ["/solutions/networkdesign", "/network/networkdesign", "/advanced-structured"],
  closing: {
    heading: "Know where every packet goes.",
    lead: "Tell us which routers and switches you look after and how far you have come with routing. We will suggest where to start.",
  },
};
