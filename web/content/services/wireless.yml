order: 3
name: Wireless Design & Deployment
summary: Surveys, channel plans and roaming
description: 'Wi-Fi designed from a site survey: access point placement, channel plans, roaming and WPA3, then measured again after installation.'
icon: wifi
hero:
  heading: Wireless Design & Deployment
  lead: Full bars do not mean working Wi-Fi. We measure your walls, count your devices and plan the airtime, then walk the floor again to check the result.
  picture:
    scene: wireless
  action: Book a Site Survey
facts:
  - label: Standards
    value: Wi-Fi 6, 6E and 7
  - label: Bands
    value: 2.4, 5 and 6 GHz
  - label: Security
    value: WPA3-Enterprise with EAP-TLS
  - label: Surveys
    value: Predictive, on site, validation
group: solutions
offers:
  layout: modal
  heading: From floor plan to final walk.
  lead: 'Offices, warehouses and yards each treat a radio signal differently. The method stays the same: measure, design, install, measure.'
  items:
    - icon: radar
      title: Site Surveys
      text: Wall loss, neighboring networks and interference, measured where people work.
      detail: A floor plan does not show which glass is coated or which shelves will be full of liquids. We measure the loss through each kind of wall, test with an access point on a tripod and use a spectrum analyzer to find transmitters that are not Wi-Fi at all.
      deliverables:
        - Signal and noise heat maps for every floor
        - Measured attenuation for each wall type
        - A list of interference sources and their locations
        - Access point positions, heights and antenna types
    - icon: radio-tower
      title: Channel & Capacity Planning
      text: Channel width and transmit power chosen for the busiest hour in the busiest room.
      detail: Devices on one channel take turns, so more access points help only if they have channels of their own. In dense spaces we use narrow channels, lower the power and turn off the slowest data rates. Every extra SSID spends airtime on beacons, so we keep few.
      deliverables:
        - A channel and power plan for each band
        - An airtime estimate for each high-density area
        - A DFS policy based on radar events at your site
        - Minimum data rates and a short list of SSIDs
    - icon: drill
      title: Access Point Installation
      text: Mounted as designed, cabled to the closet and given the power each radio needs.
      detail: An access point hidden above a ceiling duct no longer matches the design, and one short of PoE may quietly disable a radio. We mount each unit in its intended orientation, then confirm the negotiated power and link speed at the switch before moving on.
      deliverables:
        - A photo, label and switch port for each access point
        - PoE class and uplink speed checked on every port
        - A controller configuration, backed up
        - A validation survey of the finished installation
    - icon: footprints
      title: Roaming Optimization
      text: Calls and scanners that stay connected from one end of the building to the other.
      detail: The client decides when to roam, and the network can only make that easier. We overlap cells, offer neighbor lists with 802.11k and shorten authentication with 802.11r. Some older devices reject those features, so we test with the ones you actually own.
      deliverables:
        - Walk tests with a live call along real routes
        - Roam times taken from packet captures
        - 802.11k, r and v settings tested per device model
        - Coverage fixes for stairwells and corridors
    - icon: lock-keyhole
      title: Secure & Guest Access
      text: Certificates for staff, separate keys for devices and internet only for visitors.
      detail: A shared password leaves with every former employee. Managed laptops and phones get certificates instead, and RADIUS places each in the right VLAN. Equipment that cannot use 802.1X gets its own key, and guests are isolated from you and from each other.
      deliverables:
        - WPA3-Enterprise backed by redundant RADIUS servers
        - Certificate enrollment through your device management
        - A guest network with client isolation
        - Alerts for rogue access points on your wired network
    - icon: antenna
      title: Outdoor & Point-to-Point
      text: Coverage for yards and docks, and radio links between buildings you cannot trench to.
      detail: 'Seeing the far roof is not enough: the Fresnel zone around the path must be mostly clear too, even when the trees are in leaf. We calculate the link budget with a margin for weather, and pair a 60 GHz link with a 5 GHz backup where heavy rain would fade it.'
      deliverables:
        - A path profile and link budget
        - A mounting, grounding and surge protection plan
        - Antenna alignment readings from both ends
        - Throughput measured in each direction
exhibit:
  heading: Strong signal can still fail.
  lead: 'After installation we check each area against targets agreed in advance. Signal is only one of them: noise and a crowded channel matter just as much.'
  table:
    caption: A sample 5 GHz validation survey, 20 MHz channels
    columns:
      - Area
      - Channel
      - Signal
      - SNR
      - Channel busy
    rows:
      - Reception | 36 | (good) −58 dBm | (good) 36 dB | (good) 14%
      - Open office | 52 | (good) −61 dBm | (good) 32 dB | (good) 31%
      - Training room | 149 | (good) −52 dBm | (good) 40 dB | (warn) 78%, too busy
      - East stairwell | 100 | (warn) −74 dBm, weak | (warn) 20 dB, low | (good) 6%
      - Loading dock | 161 | (good) −64 dBm | (good) 29 dB | (good) 18%
    note: Targets here are −67 dBm or stronger, an SNR of at least 25 dB and a channel under 50% busy. The stairwell needs coverage. The training room has the best signal on the floor and needs a second channel.
course: wireless-course
reasons:
  heading: Why Choose Us
  items:
    - icon: scan-barcode
      title: Built for your weakest device
      text: A handheld scanner hears less than a survey adapter does. We set the targets by the scanner.
    - icon: ruler
      title: Counted after the survey
      text: The number of access points comes from measurements and device counts, never from floor area alone.
    - icon: cable
      title: The wired side is included
      text: We check DHCP, DNS, RADIUS and the uplinks, since a fault in any of them looks like bad Wi-Fi.
    - icon: map
      title: You keep the survey files
      text: When a wall moves, the model can be updated without measuring the whole building again.
related:
  - cabling
  - network-design
  - iot
closing:
  heading: Show us where the Wi-Fi drops.
  lead: Tell us the size of the space, the devices that use it and where they struggle. We will suggest the right kind of survey.
topic: Wireless
path: /solutions/wirelessnetwork
