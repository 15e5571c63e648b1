order: 7
name: Software Development
summary: Web, mobile, APIs and databases
description: 'In-person software development training: build one product with TypeScript, React, Node.js and PostgreSQL, and ship it to the web and to a phone.'
icon: code-xml
hero:
  heading: Software Development Training
  lead: Write an online store from its first form to its last query. It gains an API, a mobile app and a deployment, and every change is reviewed.
  picture:
    scene: software
  action: Enroll Now
facts:
  - label: Format
    value: In person, coding in pairs
  - label: For
    value: Junior developers and scripters
  - label: You need
    value: Basics of any one language
  - label: Covers
    value: '{Topics} topics, one codebase'
cardPicture:
  scene: software
features:
  - icon: git-pull-request
    title: Work by pull request
    text: Make a small change, explain it, and answer the review before it merges.
  - icon: flask-conical
    title: The failing test first
    text: Reproduce each bug in a test, so you know the fix works and keeps working.
  - icon: braces
    title: One language end to end
    text: TypeScript runs in the browser, the server and the app, with the types shared.
  - icon: bug
    title: Code you did not write
    text: Take over an unfamiliar module and find its regression with a debugger and git bisect.
lab:
  caption: From the Database lab
  lines: |-
    $ psql -At -c 'SELECT id, name FROM customers'
    1|Ada
    2|Grace
    3|Alan
    $ psql -At -c 'SELECT id, customer_id FROM orders'
    101|1
    102|
    $ cat never-ordered.sql
    SELECT name FROM customers
    WHERE id NOT IN (SELECT customer_id FROM orders);
    $ psql -A -f never-ordered.sql
    name
    «(0 rows)»
  note:
    title: Your turn.
    text: Grace and Alan have never ordered, yet the report finds nobody. It worked until the store added guest checkout. What changed?
  answer: Guest order 102 has a NULL customer_id, and comparing anything with NULL gives unknown. So 2 NOT IN (1, NULL) is never true, and WHERE drops every row. Use NOT EXISTS (SELECT 1 FROM orders o WHERE o.customer_id = customers.id), which returns Grace and Alan.
roadmap:
  lead: The store takes its first order at the end of stage one. Stage two puts it on a phone, on the internet and under load.
  stages:
    - title: Build
      topics:
        - icon: panels-top-left
          title: Frontend
          text: Semantic HTML, CSS layout and React forms that work from the keyboard.
        - icon: server
          title: Backend
          text: A Node.js API that validates input and never takes the same order twice.
        - icon: layers
          title: Fullstack
          text: Join the two with sessions, error states and an end-to-end test.
    - title: Ship
      topics:
        - icon: smartphone
          title: Mobile
          text: A React Native client that keeps the cart when the signal goes.
        - icon: cloud-upload
          title: Cloud Integration
          text: Deploy from CI, store images in a bucket and send receipts from a queue.
        - icon: database
          title: Database
          text: PostgreSQL constraints, transactions, indexes and reading EXPLAIN.
reasons:
  heading: Why Choose Us
  items:
    - icon: message-square-code
      title: Reviewed by developers
      text: People who build our customers’ applications read your code line by line.
    - icon: globe
      title: HTTP without the mystery
      text: You learn what cookies, caches and CORS do underneath the framework.
    - icon: shield-check
      title: Safe habits from the start
      text: Parameterized queries and ownership checks are how you write your first endpoint.
    - icon: folder-git-2
      title: A history to show
      text: You finish with a repository whose commits explain each decision you made.
related:
  - web-applications
  - mobile-apps
  - databases
closing:
  heading: Ship something you can explain.
  lead: Tell us what you have written so far, even if it is one script. We will say whether the course fits and what to read beforehand.
topic: Development Course
path: /cources/development
