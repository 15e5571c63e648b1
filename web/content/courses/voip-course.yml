order: 5
name: VoIP and Video Communication Solutions
summary: SIP, codecs and call quality
description: 'In-person VoIP and video training: set up a PBX and SIP trunk, choose codecs, protect calls with TLS and SRTP, and diagnose them from a trace.'
icon: phone-call
hero:
  heading: VoIP and Video Communication Mastery
  lead: Follow a call from INVITE to BYE. Learn why signaling and media take different paths, and what to check when only one of them arrives.
  picture:
    scene: voip
  action: Join Now
facts:
  - label: Format
    value: In person, with phones and a PBX
  - label: For
    value: Voice and network engineers
  - label: You need
    value: A grasp of UDP, DNS and NAT
  - label: Covers
    value: '{Topics} topics, signaling and media'
cardPicture:
  scene: voip
features:
  - icon: phone
    title: A phone system per desk
    text: Register handsets, write a dial plan and trunk your PBX to the one beside it.
  - icon: arrow-left-right
    title: Calls as ladder diagrams
    text: Read a hold, a transfer and a failed call message by message in sngrep.
  - icon: ear
    title: Faults you can hear
    text: Add loss, jitter and delay one at a time until you can name each by ear.
  - icon: video
    title: Video under pressure
    text: Squeeze the link and watch WebRTC give up resolution or frame rate to keep going.
lab:
  caption: From the SIP lab
  lines: |-
    $ grep -E '^(INVITE|SIP/|ACK|BYE)' call.txt | uniq -c
          1 INVITE sip:200@voice.example SIP/2.0
          1 SIP/2.0 100 Trying
          1 SIP/2.0 180 Ringing
         «11 SIP/2.0 200 OK»
          1 BYE sip:trunk@203.0.113.5 SIP/2.0
          1 SIP/2.0 200 OK
    $ grep ^Contact call.txt | uniq
    Contact: <sip:trunk@203.0.113.5>
    Contact: <sip:200@pbx.internal.example>
  note:
    title: Your turn.
    text: Calls from the carrier ring, connect and drop after 32 seconds. This trace was taken on the PBX. Which message is missing, and why?
  answer: 'The ACK: the carrier sends it to the Contact address in the 200 OK, and the PBX put an internal name there that the carrier cannot resolve. The PBX repeats its answer for 64 times the 500 ms T1 timer, which is 32 seconds, then hangs up. Set its external signaling address so that Contact carries a public name or address.'
roadmap:
  lead: The first stage explains what a call is made of. The second carries it across firewalls, busy links and networks you do not control.
  stages:
    - title: Calls
      topics:
        - icon: phone-call
          title: VoIP Fundamentals
          text: RTP, G.711 and Opus, and why a 64 kbps codec needs 80 kbps of IP bandwidth.
        - icon: arrow-left-right
          title: SIP
          text: Registration, transactions, dialogs and the SDP offer and answer.
        - icon: film
          title: Video Codecs
          text: 'H.264, VP9 and AV1: keyframes, bit rates and simulcast.'
    - title: Delivery
      topics:
        - icon: network
          title: Network Setup
          text: Voice VLANs, DSCP marking, priority queues and NAT traversal with ICE.
        - icon: lock-keyhole
          title: Secure Communications
          text: SIP over TLS, SRTP, border controllers and dial rules that stop toll fraud.
        - icon: stethoscope
          title: Troubleshooting
          text: Work back from one-way audio, echo or a dropped call to the device at fault.
reasons:
  heading: Why Choose Us
  items:
    - icon: headset
      title: Cutover experience
      text: Your instructor moves offices onto SIP trunks and knows what the first morning brings.
    - icon: merge
      title: Voice and data together
      text: Phone and network teams read the same capture, and stop trading tickets.
    - icon: file-search
      title: Evidence for your carrier
      text: Learn to report a fault with the Call-ID, the time and a trace that settles it.
    - icon: door-open
      title: The awkward endpoints
      text: We make time for fax, door phones and the location sent with an emergency call.
related:
  - voip-video
  - network-design
  - help-desk
closing:
  heading: Find out why the call dropped.
  lead: Name your phone platform and the complaint you hear most. We will point you to the labs that cover it and the next class.
topic: VoIP Course
path: /cources/voip
