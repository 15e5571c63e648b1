order: 3
name: Wireless Solutions
summary: RF, Wi-Fi, 5G and site surveys
description: 'In-person wireless training: survey a real floor, plan channels and power, compare Wi-Fi with 5G and IoT radios, and secure access with WPA3.'
icon: wifi
hero:
  heading: Wireless Solutions Training
  lead: Full bars do not mean fast Wi-Fi. Learn to measure signal, noise and airtime, and to design for the weakest device that has to work.
  picture:
    scene: wireless
  action: Join Now
facts:
  - label: Format
    value: In person, with live radios
  - label: For
    value: Wi-Fi admins and installers
  - label: You need
    value: VLAN and DHCP basics
  - label: Covers
    value: '{Topics} topics, from RF to WPA3'
cardPicture:
  scene: wireless
features:
  - icon: footprints
    title: A survey on foot
    text: Predict a floor’s coverage, walk it, and see what the walls did to your model.
  - icon: audio-waveform
    title: The spectrum on screen
    text: Tell a microwave oven from Bluetooth by the shape each leaves at 2.4 GHz.
  - icon: radar
    title: Captures from the air
    text: Follow a client through probe, association and the four-way handshake.
  - icon: smartphone
    title: Roaming under test
    text: Carry a call between access points with 802.11r off, then on, and time the gap.
lab:
  caption: From the Network Optimization lab
  lines: |-
    $ iw dev wlan0 link | grep signal
            signal: -48 dBm
    $ iw dev wlan0 survey dump | grep -A3 'in use'
            frequency:              2437 MHz [in use]
            noise:                  -92 dBm
            channel active time:    10000 ms
            channel busy time:      «8700 ms»
    $ nmcli -f BSSID,SSID,CHAN device wifi list
    BSSID              SSID    CHAN
    00:00:5E:00:53:11  office  6
    00:00:5E:00:53:12  office  6
    00:00:5E:00:53:13  office  6
  note:
    title: Your turn.
    text: The signal is 44 dB above the noise, yet video calls stall. Someone suggests turning up the transmit power. Will it help?
  answer: 'No: all three access points share channel 6, so they and their clients take turns on a channel that is busy 87% of the time. More power only widens the area in which they wait for each other. Put them on channels 1, 6 and 11, lower the power, and move every client that can to 5 or 6 GHz.'
roadmap:
  lead: The physics comes first, because every radio obeys it. The second stage applies it to a building full of people and sensors.
  stages:
    - title: Radio
      topics:
        - icon: radio
          title: Wireless Foundations
          text: Decibels, antennas, path loss and a link budget worked by hand.
        - icon: radio-tower
          title: 5G Networks
          text: NR bands, standalone cores and when a private network is worth having.
        - icon: wifi
          title: Wi-Fi Networks
          text: Channel widths, OFDMA, the 6 GHz band and multi-link operation.
    - title: Deployment
      topics:
        - icon: gauge
          title: Network Optimization
          text: Tune channel reuse, power and minimum data rates to win back airtime.
        - icon: cpu
          title: IoT Integration
          text: Choose among BLE, Zigbee and LoRaWAN by range, payload and battery life.
        - icon: lock-keyhole
          title: Wireless Security
          text: WPA3, EAP-TLS, protected management frames and finding rogue access points.
reasons:
  heading: Why Choose Us
  items:
    - icon: ruler
      title: Surveyors as teachers
      text: Your instructor has planned around steel shelving, coated glass and elevator shafts.
    - icon: building-2
      title: A real building
      text: Reflections and noisy neighbors are hard to simulate, so we teach among them.
    - icon: tablet-smartphone
      title: The client’s point of view
      text: The device decides when to roam. Bring your most stubborn one and find out how.
    - icon: cable
      title: The wire behind the radio
      text: PoE budgets, RADIUS and DHCP are covered, since their faults get blamed on Wi-Fi.
related:
  - wireless
  - iot
  - on-site
closing:
  heading: Learn to see the airtime.
  lead: Describe the spaces you cover and the devices that struggle in them. We will send the syllabus and the next dates.
topic: Wireless Course
path: /cources/wireless
