order: 15
name: Web Development
summary: Fast, accessible sites you can edit
description: Websites and online stores designed around your content, built to load quickly on a phone, and simple for your own team to edit.
icon: globe
hero:
  heading: Web Development
  lead: Websites that load quickly on an ordinary phone, work with a screen reader and can be updated by the people who write the words.
  picture:
    scene: software
  action: Plan Your Website
facts:
  - label: Accessibility
    value: Built to WCAG 2.2 AA
  - label: Speed
    value: Core Web Vitals as the target
  - label: Editing
    value: A CMS with drafts and preview
  - label: Delivery
    value: Prerendered, served from a CDN
group: software
offers:
  layout: grid
  heading: From first sketch to live domain.
  lead: We begin with what visitors come to do. The structure, the design and the choice of platform follow from that.
  items:
    - icon: pen-tool
      title: UX & Visual Design
      text: We test the navigation as a plain list of labels before drawing a page. If people cannot find your opening hours in the outline, no color scheme will help them.
      tags:
        - Tree testing
        - Prototypes
    - icon: code-xml
      title: Responsive Development
      text: Pages arrive as finished HTML and reflow down to a width of 320 pixels. Each screen gets images sized for it, and scripts load only where something needs them.
      tags:
        - Semantic HTML
        - CSS Grid
        - AVIF
    - icon: file-pen-line
      title: Content Management
      text: Editors fill in structured fields and preview the result before publishing. An address or a product name is stored once, so one correction reaches every page.
      tags:
        - Headless CMS
        - WordPress
    - icon: shopping-cart
      title: Online Stores
      text: Catalog, tax and shipping are connected to your stock system. Customers type card numbers into the payment provider’s own form, which keeps them off your servers.
      tags:
        - Shopify
        - WooCommerce
        - Stripe
    - icon: search
      title: Technical SEO
      text: Every page gets one canonical address, a descriptive title and a place in the sitemap. We crawl the site as a search engine would and fix whatever it cannot reach.
      tags:
        - Sitemaps
        - Structured data
    - icon: activity
      title: Hosting & Maintenance
      text: Certificates renew automatically and updates are tried on a copy first. Monitoring submits your contact form too, since it can fail while the home page looks fine.
      tags:
        - CDN
        - TLS
        - Uptime checks
exhibit:
  heading: Fast is three numbers.
  lead: Core Web Vitals measure loading, response and visual stability for real visitors. We add two size budgets that can be checked before each release.
  table:
    caption: Sample performance report for shop.example on mobile
    columns:
      - Measure
      - Limit
      - Result
      - Next step
    rows:
      - Largest Contentful Paint | 2.5 s | (warn) 3.4 s | Resize the hero image
      - Interaction to Next Paint | 200 ms | (good) 140 ms | None
      - Cumulative Layout Shift | 0.1 | (warn) 0.18 | Reserve space for the banner
      - JavaScript, compressed | 150 kB | (good) 112 kB | None
      - Images on first screen | 300 kB | (warn) 940 kB | Serve AVIF with srcset
    note: 'The first three are read at the 75th percentile: a page passes when at least three visits in four meet the limit. An average would hide the slow ones.'
showcase:
  heading: Our Portfolio
  lead: '{Count} kinds of work we take on, and the part of each that needs the most care.'
  items:
    - title: Enterprise Apps
      text: Intranets and reporting dashboards behind company sign-in. Search follows the same permissions as the pages, so results never reveal a restricted document.
      picture:
        scene: data-science
    - title: Web Portals
      text: One place for customers or members to find invoices, files and the status of a request, read from the systems that already hold them.
      picture:
        scene: cloud
    - title: E-Commerce Platforms
      text: Stores with guest checkout and wallet payments. Stock is reserved during payment, so two people cannot buy the last item.
      picture:
        scene: mobile
course: development-course
reasons:
  heading: Why We Stand Out
  items:
    - icon: type
      title: Designed with real words
      text: Layouts are drawn around your own copy and photos, including the longest product name you have.
    - icon: accessibility
      title: Accessibility checked by hand
      text: Scanners catch only some barriers. We also go through each template by keyboard and with a screen reader.
    - icon: smartphone
      title: Tried on a modest phone
      text: We review on a midrange handset and a slow connection, where a heavy page has nowhere to hide.
    - icon: link
      title: Old links keep working
      text: Each address that moves gets a permanent redirect to its nearest match, checked on launch day.
    - icon: eye-off
      title: Few third-party scripts
      text: Every tag costs load time and shares visitor data. We add only those that someone has a use for.
    - icon: key-round
      title: Accounts in your name
      text: You hold the domain, the hosting and the analytics. We work as invited users you can remove.
related:
  - web-applications
  - mobile-apps
  - cloud-computing
closing:
  heading: What should visitors get done?
  lead: Send the address of your current site, if you have one, and the task that matters most. We will start there.
topic: Web Development
path: /software/webdesigning
