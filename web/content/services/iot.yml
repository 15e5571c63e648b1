order: 4
name: IoT & Embedded Systems
summary: Sensors, gateways and firmware
description: Sensors, firmware, gateways and dashboards for farms, factories and homes, built to run on small batteries and keep data through an outage.
icon: cpu
hero:
  heading: IoT & Embedded Systems
  lead: We build the sensor, its firmware and the path its readings travel, for places where power is scarce, the signal is weak and nobody is there to press reset.
  picture:
    scene: iot
  action: Get Started
facts:
  - label: Radios
    value: LoRaWAN, LTE-M, BLE, Thread
  - label: Protocols
    value: MQTT, Modbus, OPC UA
  - label: Firmware
    value: Zephyr, FreeRTOS, embedded Linux
  - label: Updates
    value: Signed, with automatic rollback
group: solutions
offers:
  layout: modal
  heading: From the sensor to the screen.
  lead: A reading passes through many hands before anyone can act on it. We can build the whole chain or one link of it.
  items:
    - icon: circuit-board
      title: Hardware Prototyping
      text: Sensors, boards and enclosures, tried in the place where they will have to work.
      detail: We begin with ready-made modules and design a custom board only when size, power or volume calls for one. Battery life often depends more on sleep current than on the radio, so we measure a whole wake and sleep cycle on the real hardware.
      deliverables:
        - Working prototypes for a field trial
        - Schematics, board files and a parts list
        - A battery estimate from measured current draw
        - Enclosure and antenna choices suited to the site
    - icon: microchip
      title: Embedded Firmware
      text: Code that sleeps when it can and recovers by itself when something goes wrong.
      detail: A device in the field will lose power halfway through a write and meet a sensor that stops answering. We design for both, with watchdogs, timeouts on every bus and storage that survives a brownout. The cause of each reset is sent with the next report.
      deliverables:
        - Source code and a reproducible build
        - Drivers for your sensors and actuators
        - Automated tests that run on real boards
        - Crash and reset reports from the field
    - icon: radio
      title: Device Connectivity
      text: The right radio for the distance, the battery and the size of each message.
      detail: LoRaWAN carries a few bytes a long way on very little power. LTE-M needs no gateway of your own but does need a subscription, and Thread forms a mesh indoors. We choose by payload and reporting interval, then test from the worst spot on the site.
      deliverables:
        - A comparison of radios for your use case
        - Range tests with signal and packet loss figures
        - Gateway positions and a backhaul plan
        - A compact, versioned message format
    - icon: router
      title: Edge Gateways
      text: Local rules and local storage, so the site keeps working when the internet does not.
      detail: The gateway reads existing controllers over Modbus or OPC UA, puts units and timestamps on the values and publishes them over MQTT. Alarms are evaluated on site. It opens its connections outward, so no controller has to be reachable from the internet.
      deliverables:
        - A register and tag map for each machine
        - A disk queue sized for your longest likely outage
        - Alarm rules that run without the cloud
        - A gateway image for setting up a replacement
    - icon: shield-check
      title: Device Security & Updates
      text: An identity for every device, and signed updates that can be undone.
      detail: Each unit has its own key, so a stolen one can be revoked without touching the rest. New firmware is written to a second slot and its signature is checked at boot. If it fails its self-test, the bootloader returns to the version that worked.
      deliverables:
        - A procedure for provisioning per-device keys
        - Secure boot, with debug ports locked
        - Staged over-the-air updates with rollback
        - A software bill of materials for each release
    - icon: chart-line
      title: Dashboards & Alerts
      text: Readings turned into trends, and alerts sent to someone who can act on them.
      detail: A flat line may be a steady temperature or a dead sensor, so we track when each device last reported as well as what it said. Thresholds have a delay and a dead band, which stops a value hovering at the limit from sending alerts all night.
      deliverables:
        - A time-series store with a retention policy
        - Dashboards for operators and for managers
        - Alerts for limits, low batteries and silence
        - An API and exports for your other systems
exhibit:
  heading: The uplink drops. The readings wait.
  lead: The gateway stamps each reading and queues it on disk until the broker acknowledges it. When fiber fails, the queue drains over LTE. If both fail, it waits.
  diagram:
    caption: A sample cold store monitor with its main uplink cut
    tiers:
      - label: Platform
        note: MQTT over TLS
        nodes:
          - name: broker
            note: QoS 1, port 8883
      - label: Uplink
        note: Outbound only
        nodes:
          - name: fiber
            note: cable cut
            down: true
          - name: lte
            note: in use
      - label: Edge
        note: Store and forward
        nodes:
          - name: gateway
            note: queue on disk
      - label: Field
        note: Wired and wireless
        nodes:
          - name: freezer-probe
            note: LoRaWAN
          - name: door-contact
            note: BLE
          - name: compressor
            note: Modbus RTU
    links:
      - from: broker
        to: fiber
        down: true
      - from: broker
        to: lte
      - from: fiber
        to: gateway
        down: true
      - from: lte
        to: gateway
      - from: gateway
        to: freezer-probe
      - from: gateway
        to: door-contact
      - from: gateway
        to: compressor
    legend:
      up: Carrying readings
      down: Link down
showcase:
  heading: Success Stories
  lead: '{Count} settings, and one idea behind them all: measure close to the source and make the decision on site.'
  items:
    - title: Smart Agriculture
      text: Soil probes report moisture at root depth over LoRaWAN. Each irrigation zone now opens when its own soil is dry, instead of on a timer shared by the whole farm.
      picture:
        scene: smart-farm
    - title: Smart Factory
      text: Current and vibration sensors on existing machines showed where the line stood idle and why. Working through those stops brought a 25% efficiency gain.
      picture:
        scene: smart-factory
    - title: Secure Home Automation
      text: Locks, lights and cameras run from a local hub on a network of their own. Video stays in the house, and the routines keep running when the internet is down.
      picture:
        scene: smart-home
course: wireless-course
reasons:
  heading: Why Choose Us
  items:
    - icon: sprout
      title: A pilot comes first
      text: A few devices spend time in the real heat, damp and dust before you order the rest.
    - icon: layers
      title: One team for the whole path
      text: A missing reading can be firmware, radio or server. We can follow it through all three.
    - icon: battery-medium
      title: Planned for the later years
      text: Battery changes, key renewal and discontinued parts are considered in the first design.
    - icon: file-code
      title: Nothing is locked to us
      text: You hold the source, the board files and the signing keys, and the data stays in your account.
related:
  - wireless
  - data-science
  - cloud-computing
closing:
  heading: Tell us what you need to measure.
  lead: Say where it is, how often you need a reading and whether there is power nearby. Those three answers shape the design.
topic: IoT
path: /solutions/iotsyestem
