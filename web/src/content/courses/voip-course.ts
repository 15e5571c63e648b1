import {
  ArrowLeftRight,
  DoorOpen,
  Ear,
  FileSearch,
  Film,
  Headset,
  LockKeyhole,
  Merge,
  Network,
  Phone,
  PhoneCall,
  Stethoscope,
  Video,
} from "lucide";
import type { CoursePage } from "~/content/types";

export const voipCourse: CoursePage = {
  group: "training",
  path: "/cources/voip",
  name: "VoIP and Video Communication Solutions",
  topic: "VoIP Course",
  topicId: "voip-course",
  summary: "SIP, codecs and call quality",
  icon: PhoneCall,
  cardScene: "voip",
  description:
    "In-person VoIP and video training: set up a PBX and SIP trunk, choose codecs, protect calls with TLS and SRTP, and diagnose them from a trace.",
  hero: {
    heading: "VoIP and Video Communication Mastery",
    lead: "Follow a call from INVITE to BYE. Learn why signaling and media take different paths, and what to check when only one of them arrives.",
    scene: "voip",
    action: "Join Now",
  },
  facts: [
    { label: "Format", value: "In person, with phones and a PBX" },
    { label: "For", value: "Voice and network engineers" },
    { label: "You need", value: "A grasp of UDP, DNS and NAT" },
    { label: "Covers", value: "Six topics, signaling and media" },
  ],
  features: [
    {
      icon: Phone,
      title: "A phone system per desk",
      text: "Register handsets, write a dial plan and trunk your PBX to the one beside it.",
    },
    {
      icon: ArrowLeftRight,
      title: "Calls as ladder diagrams",
      text: "Read a hold, a transfer and a failed call message by message in sngrep.",
    },
    {
      icon: Ear,
      title: "Faults you can hear",
      text: "Add loss, jitter and delay one at a time until you can name each by ear.",
    },
    {
      icon: Video,
      title: "Video under pressure",
      text: "Squeeze the link and watch WebRTC give up resolution or frame rate to keep going.",
    },
  ],
  lab: {
    kind: "terminal",
    caption: "From the SIP lab",
    lines: [
      "$ grep -E '^(INVITE|SIP/|ACK|BYE)' call.txt | uniq -c",
      "      1 INVITE sip:200@voice.example SIP/2.0",
      "      1 SIP/2.0 100 Trying",
      "      1 SIP/2.0 180 Ringing",
      "     «11 SIP/2.0 200 OK»",
      "      1 BYE sip:trunk@203.0.113.5 SIP/2.0",
      "      1 SIP/2.0 200 OK",
      "$ grep ^Contact call.txt | uniq",
      "Contact: <sip:trunk@203.0.113.5>",
      "Contact: <sip:200@pbx.internal.example>",
    ],
    note: {
      title: "Your turn.",
      text: "Calls from the carrier ring, connect and drop after 32 seconds. This trace was taken on the PBX. Which message is missing, and why?",
    },
    answer:
      "The ACK: the carrier sends it to the Contact address in the 200 OK, and the PBX put an internal name there that the carrier cannot resolve. The PBX repeats its answer for 64 times the 500 ms T1 timer, which is 32 seconds, then hangs up. Set its external signaling address so that Contact carries a public name or address.",
  },
  roadmap: {
    lead: "The first stage explains what a call is made of. The second carries it across firewalls, busy links and networks you do not control.",
    stages: [
      {
        title: "Calls",
        topics: [
          {
            icon: PhoneCall,
            title: "VoIP Fundamentals",
            text: "RTP, G.711 and Opus, and why a 64 kbps codec needs 80 kbps of IP bandwidth.",
          },
          {
            icon: ArrowLeftRight,
            title: "SIP",
            text: "Registration, transactions, dialogs and the SDP offer and answer.",
          },
          {
            icon: Film,
            title: "Video Codecs",
            text: "H.264, VP9 and AV1: keyframes, bit rates and simulcast.",
          },
        ],
      },
      {
        title: "Delivery",
        topics: [
          {
            icon: Network,
            title: "Network Setup",
            text: "Voice VLANs, DSCP marking, priority queues and NAT traversal with ICE.",
          },
          {
            icon: LockKeyhole,
            title: "Secure Communications",
            text: "SIP over TLS, SRTP, border controllers and dial rules that stop toll fraud.",
          },
          {
            icon: Stethoscope,
            title: "Troubleshooting",
            text: "Work back from one-way audio, echo or a dropped call to the device at fault.",
          },
        ],
      },
    ],
  },
  reasons: {
    heading: "Why Choose Us",
    items: [
      {
        icon: Headset,
        title: "Cutover experience",
        text: "Your instructor moves offices onto SIP trunks and knows what the first morning brings.",
      },
      {
        icon: Merge,
        title: "Voice and data together",
        text: "Phone and network teams read the same capture, and stop trading tickets.",
      },
      {
        icon: FileSearch,
        title: "Evidence for your carrier",
        text: "Learn to report a fault with the Call-ID, the time and a trace that settles it.",
      },
      {
        icon: DoorOpen,
        title: "The awkward endpoints",
        text: "We make time for fax, door phones and the location sent with an emergency call.",
      },
    ],
  },
  related: ["/solutions/voip&vedio", "/solutions/networkdesign", "/24support-services"],
  closing: {
    heading: "Find out why the call dropped.",
    lead: "Name your phone platform and the complaint you hear most. We will point you to the labs that cover it and the next class.",
  },
};
