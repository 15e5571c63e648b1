order: 16
name: Mobile Application Development
summary: iOS and Android apps that work offline
description: Native and cross-platform apps for iOS and Android that keep working without signal, taken from prototype through to store release.
icon: smartphone
hero:
  heading: Mobile Application Development
  lead: Phones lose signal, run low on battery and close apps without asking. We build for iOS and Android with all three in mind.
  picture:
    scene: mobile
  action: Discuss Your App
facts:
  - label: Native
    value: Swift and Kotlin
  - label: Shared code
    value: Flutter or React Native
  - label: Data
    value: Saved locally, synced later
  - label: Distribution
    value: Public stores or your MDM
group: software
offers:
  layout: grid
  heading: '{Count} kinds of app, {count} hard parts.'
  lead: Each kind has one problem that decides whether people keep it. We prototype that part first, on a real phone.
  items:
    - icon: clapperboard
      title: Multimedia Apps
      text: Audio and video that step down in quality before they stall. Playback continues with the screen locked, pauses for a call and can be downloaded for the flight.
      tags:
        - HLS
        - AVFoundation
        - Media3
    - icon: globe
      title: Internet Apps
      text: Booking, shopping and account apps on top of your online services. They open on cached content and ask for a screen’s data in one trip, because latency adds up on cellular.
      tags:
        - REST
        - GraphQL
        - Passkeys
    - icon: messages-square
      title: Communication Apps
      text: Chat, voice and video, with a relay for networks that block direct connections. Push delivery is never guaranteed, so the app also fetches what it missed when it opens.
      tags:
        - WebRTC
        - TURN
        - APNs and FCM
    - icon: list-checks
      title: Productivity Apps
      text: Inspections, timesheets and stock counts that can be finished in a basement. The camera reads the barcodes, and every entry is saved to the phone as it is typed.
      tags:
        - SQLite
        - Background sync
    - icon: users
      title: Social Apps
      text: Profiles, feeds and groups, with reporting, blocking and moderation in the first release. The stores expect those of apps that carry what their users post.
      tags:
        - Feeds
        - Moderation
        - Deep links
    - icon: gamepad-2
      title: Gaming Apps
      text: Casual and training games. At 60 frames a second, each frame has under 17 milliseconds, so we profile long sessions in which the phone warms up and slows down.
      tags:
        - Unity
        - Godot
        - In-app purchases
exhibit:
  heading: No signal. The work still saves.
  lead: Screens read and write a database on the phone. Changes wait in an outbox until the server confirms them, and conflicting edits follow a rule you chose in advance.
  diagram:
    caption: Sample inspection app with one device out of coverage
    tiers:
      - label: Screens
        note: Never wait to save
        nodes:
          - name: Phone
            note: in the basement
          - name: Tablet
            note: in the lobby
      - label: On device
        note: SQLite and outbox
        nodes:
          - name: Phone store
            note: 3 edits queued
          - name: Tablet store
            note: up to date
      - label: Service
        note: Resolves conflicts
        nodes:
          - name: Sync API
            note: checks versions
      - label: Records
        note: Shared by everyone
        nodes:
          - name: Database
            note: inspections
          - name: File storage
            note: photos
    links:
      - from: Phone
        to: Phone store
      - from: Tablet
        to: Tablet store
      - from: Phone store
        to: Sync API
        down: true
      - from: Tablet store
        to: Sync API
      - from: Sync API
        to: Database
      - from: Sync API
        to: File storage
    legend:
      up: Data flowing
      down: Waiting for signal
course: development-course
reasons:
  heading: Why Choose Us
  items:
    - icon: wifi-off
      title: Tested on bad networks
      text: We add delay, drop packets and switch from Wi-Fi to cellular in the middle of an upload.
    - icon: store
      title: Released in stages
      text: Updates go out from your own store accounts to a few users first. We watch crash reports before widening.
    - icon: tablet-smartphone
      title: Old versions keep working
      text: Some people never update. We version the API so that last year’s app still talks to this year’s server.
related:
  - web-applications
  - iot
  - databases
closing:
  heading: Tell us where the app will be used.
  lead: A warehouse, a train and a sofa call for different designs. Say who holds the phone and what they need to finish.
topic: Mobile Apps
path: /software/mobile
