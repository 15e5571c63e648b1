order: 20
name: Cloud Security
summary: Least privilege in every account
description: 'Security for AWS, Azure, Google Cloud and SaaS: tighter permissions, protected workloads and data, and guardrails written as code.'
icon: cloud-cog
hero:
  heading: Cloud Security
  lead: Your provider secures the buildings and the hardware. Permissions, configuration and data are still yours to protect, and that is where we work.
  picture:
    scene: cloud
  action: Review Your Cloud Accounts
facts:
  - label: Platforms
    value: AWS, Azure and Google Cloud
  - label: Baseline
    value: CIS Foundations Benchmarks
  - label: Credentials
    value: Short-lived and federated
  - label: Guardrails
    value: Enforced as code
group: network
offers:
  layout: grid
  heading: Your half of shared responsibility.
  lead: A cloud’s control plane is an API that valid credentials can call from anywhere. So we start with identity and work out to workloads and data.
  items:
    - icon: door-open
      title: Cloud Access Security Broker
      text: See which SaaS products staff use and which outside apps they have connected to their mail and files. Personal devices can be allowed to view a document but not download it.
      tags:
        - CASB
        - OAuth grants
        - Shadow IT
    - icon: container
      title: Workload Protection
      text: Images are scanned and signed at build time, then run without root. At runtime we alert on behavior that does not belong, such as a web container starting a shell.
      tags:
        - CWPP
        - Kubernetes
        - SBOM
    - icon: key-round
      title: Infrastructure Entitlement Management
      text: We compare what each person and service may do with what the logs show it doing, then remove the difference. Administrator rights are granted on request and expire.
      tags:
        - CIEM
        - Just-in-time access
    - icon: scan-search
      title: Security Posture Management
      text: Continuous checks find public storage, open management ports and disabled logging. They cover every account and region, including the ones you believe are empty.
      tags:
        - CSPM
        - CIS Benchmarks
    - icon: lock-keyhole
      title: Data Protection
      text: Managing a key and decrypting with it are separate rights, held by separate roles. Snapshots and exports get the same restrictions as the database they were copied from.
      tags:
        - KMS
        - Private endpoints
        - Object lock
    - icon: square-function
      title: Serverless Security
      text: Each function has its own narrow role and treats every event as untrusted input. Secrets come from a vault, and concurrency limits cap what a flood of requests can cost.
      tags:
        - Per-function roles
        - Secrets
exhibit:
  heading: It only needed to read invoices.
  lead: A wildcard added to get a release out tends to stay. We replace it with the access the service uses, and keep the change small enough to review.
  terminal:
    caption: Sample change to an AWS IAM policy, diff abridged
    lines: |-
      $ git diff iam/invoice-mailer.json
         "Version": "2012-10-17",
         "Statement": [{
           "Effect": "Allow",
      -    "Action": "s3:*",
      -    "Resource": "*"
      +    "Action": «"s3:GetObject"»,
      +    "Resource": «"arn:aws:s3:::billing.example/pdf/*"»
         }]
    note:
      title: One action, one prefix
      text: The old policy let a mailer read or delete any bucket in the account. Logs showed it only fetching PDFs. CloudTrail does not record object reads by default, so we turn on data events and watch a full billing cycle first.
course: cloud-course
reasons:
  heading: Why Choose Us
  items:
    - icon: eye
      title: Read-only to begin with
      text: The review uses an audit role that you create and can revoke. It sees settings and cannot change them.
    - icon: route
      title: Ranked by what is reachable
      text: A flaw on a public host with a powerful role goes ahead of the same flaw on an isolated test machine.
    - icon: git-pull-request
      title: Fixes as pull requests
      text: A fix made in the console can be undone by the next deploy. We change the code that creates the resource.
related:
  - cloud-computing
  - cybersecurity
  - penetration-testing
closing:
  heading: Find out who can reach your data.
  lead: Tell us which providers you use and roughly how many accounts you have. We will send the audit role for you to inspect.
topic: Cloud Security
path: /network/cloudsecurity
