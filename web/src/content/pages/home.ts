import { Activity, FlaskConical, ListChecks, Table2, type IconNode } from "lucide";
import { company } from "~/content/company";
import { paths } from "~/content/paths";
import type { Fact } from "~/content/types";

export interface WorkStep {
  title: string;
  text: string;
  /** A few lines of what the step leaves in writing. */
  sheet: { icon: IconNode; caption: string; rows: (Fact & { up?: boolean })[] };
}

const steps: WorkStep[] = [
  {
    title: "Design",
    text: "Survey first. Then the topology, addressing and bill of materials.",
    sheet: {
      icon: Table2,
      caption: "Sample address plan",
      rows: [
        { label: "vlan 10 staff", value: "10.20.10.0/24" },
        { label: "vlan 20 voice", value: "10.20.20.0/24" },
        { label: "vlan 99 mgmt", value: "10.20.99.0/27" },
      ],
    },
  },
  {
    title: "Build",
    text: "Staged on the bench, cut over in an agreed window, with a way back.",
    sheet: {
      icon: ListChecks,
      caption: "Sample cutover plan",
      rows: [
        { label: "22:00", value: "back up configs" },
        { label: "22:15", value: "move uplinks" },
        { label: "22:45", value: "go or roll back" },
      ],
    },
  },
  {
    title: "Run",
    text: "Monitoring, patching and a 24/7 help desk with your diagrams open.",
    sheet: {
      icon: Activity,
      caption: "Sample link report",
      rows: [
        { label: "wan1 fiber", value: "active", up: true },
        { label: "wan2 cable", value: "active", up: true },
        { label: "wan3 lte", value: "standby" },
      ],
    },
  },
  {
    title: "Teach",
    text: "Classroom courses, so your own team can make the next change.",
    sheet: {
      icon: FlaskConical,
      caption: "Sample lab sheet",
      rows: [
        { label: "symptom", value: "OSPF in ExStart" },
        { label: "check", value: "show interfaces" },
        { label: "cause", value: "MTU mismatch" },
      ],
    },
  },
];

export const home = {
  path: paths.home,
  title: "IT, Network Solutions and Training",
  description: `${company.name} designs, builds and runs business networks, cloud, voice and data centers, with a 24/7 help desk and classroom training for your team.`,
  heading: `${company.name}: IT, network solutions and training`,
  carousel: {
    name: "What we do",
    previous: "Previous slide",
    next: "Next slide",
    pause: "Pause",
    play: "Play",
  },
  about: {
    eyebrow: `About ${company.name}`,
    heading: "One team, from site survey to the 3\u00a0a.m. call.",
    lead: "We design your network, build it, run it and teach your people how it works. Each step leaves something in writing, and it is yours.",
    steps,
    more: "Learn More About Us",
  },
  trainings: {
    heading: "Corporate Trainings",
    lead: "Courses taught in person. Your team configures it, breaks it and fixes it in a lab before they touch production.",
    previous: "Previous courses",
    next: "Next courses",
    goTo: (name: string) => `Go to ${name}`,
  },
  closing: {
    heading: "Tell us what needs to stay up.",
    lead: "Send a symptom, a site count or a deadline. An engineer reads it and replies with the questions that matter.",
  },
};
