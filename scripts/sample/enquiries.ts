/** The newest samples, word for word. Older ones share their topics and pages. */
export const ENQUIRIES = [
  {
    topic: "Network Design",
    page: "/solutions/networkdesign",
    text: "Our MPLS contract ends in March. We have 14 depots and want to compare SD-WAN over two broadband circuits with what we pay today.\n\nThe depots run VoIP and a warehouse system that does not tolerate a dropped session.",
  },
  {
    topic: "Cloud Course",
    page: "/cources/cloud",
    text: "Could you run the cloud course on site for eight of our staff in January? Most know Windows Server well, but few have used a Linux shell.",
  },
  {
    topic: "Wireless",
    page: "/solutions/wirelessnetwork",
    text: "Tablets drop off Wi-Fi when nurses move between floors. We suspect roaming and would like a survey of two buildings. We have floor plans as PDF.",
  },
  {
    topic: "Data Center",
    page: "/solutions/datacenter",
    text: "We have to be out of our server room by the end of April. It holds six racks: a four-node virtualization cluster, an iSCSI array and nine physical servers.\n\nThe ERP can be down for one weekend at most. Could someone walk the room with us next week?",
  },
  {
    topic: "Penetration Testing",
    page: "/network/security",
    text: "Our insurer wants an external penetration test before renewal. The scope is one /28 and a client portal. How much notice do you need?",
  },
  {
    topic: "VoIP & Video",
    page: "/solutions/voip&vedio",
    text: "We get one-way audio on transferred calls since the firewall was replaced. SIP ALG is off. I can send a packet capture if that helps.",
  },
  {
    topic: "Cloud Computing",
    page: "/solutions/cloud-computing",
    text: "We need a second opinion on an Azure landing zone before we move production. The hub is built, but nobody is sure about the routing to our office.",
  },
  {
    topic: "Cabling",
    page: "/advanced-structured",
    text: "New warehouse, about 180 Cat6A drops and single-mode fiber between two IDFs. Floor plans are ready. We need test results for every link.",
  },
  {
    topic: "Managed IT",
    page: "/it-managment",
    text: "Our only sysadmin leaves next month. What would it take for you to cover patching, backups and the help desk for 60 people?",
  },
  {
    topic: "Mobile Apps",
    page: "/software/mobile",
    text: "Our inspectors need a mobile app that works offline in tunnels and syncs when they are back above ground. Today they use paper forms.",
  },
  {
    topic: "Network Course",
    page: "/cources/network",
    text: "Does the network course cover BGP multihoming? Two of our engineers would attend, and we are adding a second provider in spring.",
  },
  {
    topic: null,
    page: "/",
    text: "We need to separate plant controllers from the office LAN without stopping the line for more than an hour. Who is the right person to talk to?",
  },
];
