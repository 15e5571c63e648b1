import {
  Activity,
  Blocks,
  Cloud,
  Columns2,
  Container,
  FileCode,
  FlaskConical,
  HardHat,
  Layers,
  Network,
  Server,
  ShieldCheck,
  ShipWheel,
  SlidersHorizontal,
  Users,
  Workflow,
  Wrench,
} from "lucide";
import type { CoursePage } from "~/content/types";

export const cloudCourse: CoursePage = {
  group: "training",
  path: "/cources/cloud",
  name: "Cloud Services",
  topic: "Cloud Course",
  topicId: "cloud-course",
  summary: "AWS, Azure, Kubernetes and Terraform",
  icon: Cloud,
  cardScene: "cloud",
  description:
    "In-person cloud training for engineers: build on AWS and Azure, automate with Docker, Kubernetes and Terraform, then secure and monitor the result.",
  hero: {
    heading: "Cloud Services Training",
    lead: "Take one application from an empty account to a monitored Kubernetes cluster, on AWS and Azure, with an instructor in the room.",
    scene: "classroom",
    action: "Enroll Now",
  },
  facts: [
    { label: "Format", value: "In person, in a classroom lab" },
    { label: "For", value: "System and network engineers" },
    { label: "You need", value: "A Linux shell and IP subnetting" },
    { label: "Covers", value: "Nine topics in three stages" },
  ],
  features: [
    {
      icon: FlaskConical,
      title: "A lab in every topic",
      text: "You work in your own sandbox account, where mistakes cost nothing.",
    },
    {
      icon: Columns2,
      title: "Two clouds, side by side",
      text: "The same design on AWS and Azure shows what carries over.",
    },
    {
      icon: Wrench,
      title: "Faults on purpose",
      text: "We break routes, roles and probes. You find out which, and why.",
    },
    {
      icon: FileCode,
      title: "Code you keep",
      text: "Leave with the modules, manifests and pipeline you wrote.",
    },
  ],
  lab: {
    kind: "terminal",
    caption: "From the Kubernetes lab",
    lines: [
      "$ kubectl get pods",
      "NAME                  READY   STATUS    RESTARTS   AGE",
      "web-7d9c6b5f4-4xk2p   «0/1»     Running   0          4m",
      "web-7d9c6b5f4-q8m5z   «0/1»     Running   0          4m",
      "$ kubectl logs web-7d9c6b5f4-4xk2p",
      "Listening on 0.0.0.0:8080",
      "$ grep -A5 ports: deployment.yaml",
      "        ports:",
      "        - containerPort: 8080",
      "        readinessProbe:",
      "          httpGet:",
      "            path: /healthz",
      "            port: 80",
    ],
    note: {
      title: "Your turn.",
      text: "Both pods are running and neither gets any traffic. One line of the manifest is wrong. Which?",
    },
    answer:
      "The last one: the readiness probe calls port 80 while the application listens on 8080, so every check is refused. A failed readiness probe never restarts a container, it only stops the Service from sending it traffic. Set the probe’s port to 8080, or name the container port and refer to it by name.",
  },
  roadmap: {
    lead: "Each topic starts from what you built in the one before. By the ninth, the application is deployed, secured and paging you.",
    stages: [
      {
        title: "Platforms",
        topics: [
          {
            icon: Cloud,
            title: "Cloud Foundations",
            text: "Regions, identity, billing and shared responsibility.",
          },
          { icon: Server, title: "AWS Services", text: "Build a VPC across two zones with IAM, EC2 and S3." },
          { icon: Layers, title: "Azure Platform", text: "Build it again with VNets, Entra ID and storage." },
        ],
      },
      {
        title: "Automation",
        topics: [
          {
            icon: Container,
            title: "Docker",
            text: "Package a service as a small image that runs without root.",
          },
          { icon: ShipWheel, title: "Kubernetes", text: "Deployments, probes, ingress and rolling updates." },
          { icon: Blocks, title: "Terraform", text: "Modules, remote state and how to read a plan." },
        ],
      },
      {
        title: "Operations",
        topics: [
          { icon: Workflow, title: "DevOps", text: "A pipeline that tests, deploys and rolls back." },
          {
            icon: ShieldCheck,
            title: "Cloud Security",
            text: "Least privilege, secrets, keys and audit logs.",
          },
          {
            icon: Activity,
            title: "Monitoring",
            text: "Set an SLO, alert on it, then work a staged outage.",
          },
        ],
      },
    ],
  },
  reasons: {
    heading: "Why Choose Us",
    items: [
      {
        icon: HardHat,
        title: "Working engineers",
        text: "Your instructor also runs migrations, and teaches from them.",
      },
      {
        icon: Users,
        title: "In the same room",
        text: "Someone can look at your screen the moment you are stuck.",
      },
      {
        icon: SlidersHorizontal,
        title: "Fitted to your stack",
        text: "For team courses we weight the labs toward the cloud you run.",
      },
      {
        icon: Network,
        title: "Networking included",
        text: "Routing, DNS and firewalls get the time that outages say they deserve.",
      },
    ],
  },
  related: ["/solutions/cloud-computing", "/network/cloudsecurity", "/it-managment"],
  closing: {
    heading: "Bring your team to the next course.",
    lead: "Tell us how many people are coming and what they run today. We will reply with dates and an outline.",
  },
};
