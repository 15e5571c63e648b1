import type { Scene } from "~/content/types";

export interface HeroSlide {
  /** On the slide's bullet. */
  name: string;
  topic: string;
  /** The heading's first word, in the accent colour. */
  highlight: string;
  heading: string;
  subheading: string;
  scene: Scene;
  link: { name: string; path: string };
}

export const heroSlides: HeroSlide[] = [
  {
    name: "SD-WAN",
    topic: "SDN and SD-WAN networks",
    highlight: "Expert",
    heading: "SD-WAN, tested with the\u00a0plug\u00a0pulled.",
    subheading:
      "We design the underlay, write the path policy, then drop your primary circuit before go-live. You see it fail over before you depend on it.",
    scene: "sd-wan",
    link: { name: "Network design", path: "/solutions/networkdesign" },
  },
  {
    name: "VoIP",
    topic: "VoIP communication",
    highlight: "Learn",
    heading: "what makes every call sound clear.",
    subheading:
      "Latency, jitter and loss decide call quality. We measure all three, mark the traffic end to end and show your team how to read a SIP trace.",
    scene: "voip",
    link: { name: "VoIP design", path: "/solutions/voip&vedio" },
  },
  {
    name: "Cloud",
    topic: "Cloud administration and migration",
    highlight: "Innovate",
    heading: "on a cloud you can rebuild.",
    subheading:
      "Accounts, networks and permissions are written as code. Workloads move in waves, and each wave has a tested way back to where it came from.",
    scene: "cloud",
    link: { name: "Cloud services", path: "/solutions/cloud-computing" },
  },
  {
    name: "Cybersecurity",
    topic: "Cybersecurity",
    highlight: "Innovate",
    heading: "on a network with fewer ways in.",
    subheading:
      "We segment the network, tighten identity and test it from the outside. You get findings you can reproduce, and a retest once the fixes are in.",
    scene: "security",
    link: { name: "Cybersecurity", path: "/network/cybersecurity" },
  },
  {
    name: "Data centers",
    topic: "Next-generation data centers",
    highlight: "Accelerate",
    heading: "on a fabric with room to grow.",
    subheading:
      "Leaf-spine networks that grow one switch at a time, A and B power to every rack, and a capacity plan that says when the next one is due.",
    scene: "data-center",
    link: { name: "Data centers", path: "/solutions/datacenter" },
  },
  {
    name: "Cabling",
    topic: "Structured cabling",
    highlight: "Optimize",
    heading: "every link, from the patch panel up.",
    subheading:
      "Cat6A and fiber, dressed, labeled at both ends and handed over with as-built drawings and a test result for every permanent link.",
    scene: "cabling",
    link: { name: "Cabling", path: "/advanced-structured" },
  },
];
