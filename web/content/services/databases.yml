order: 12
name: Database Management
summary: Tuned queries and proven restores
description: Cloud databases, data warehouses and query tuning for PostgreSQL, MySQL, MongoDB and more, with backups proven by restoring them.
icon: database
hero:
  heading: Database Management
  lead: We find the queries that slow you down, change schemas while the application runs, and prove each backup by restoring it.
  picture:
    scene: database
  action: Request a Database Review
facts:
  - label: Engines
    value: Relational and document
  - label: Hosting
    value: Your servers or managed cloud
  - label: Recovery
    value: To a chosen point in time
  - label: Schema changes
    value: Versioned and reviewed
group: software
offers:
  layout: grid
  heading: Host it, report on it, speed it up.
  lead: Taking an order and totaling a year of orders are different workloads. We give each the design it needs.
  items:
    - icon: cloud
      title: Cloud Databases
      text: We replicate your live database into a managed service, compare the two, and pause writes only for the final switch. A standby in a second zone covers the loss of the first.
      tags:
        - Amazon RDS
        - Azure SQL
        - Replication
    - icon: warehouse
      title: Data Warehousing
      text: Changes stream from your production systems into a model built for reporting. Month-end queries stop competing with customers, and revenue has one definition.
      tags:
        - Star schema
        - Change data capture
    - icon: gauge
      title: Database Optimization
      text: We rank queries by total time, because a quick one that runs all day can cost more than a slow report. Then we fix the index, the query or the lock behind each.
      tags:
        - Query plans
        - Indexing
        - Pooling
platforms:
  heading: The platforms we work in.
  lead: The engine you already run is usually the right one to keep. These are the ones we know, and the tools around them.
  categories:
    - title: Database Engines
      items:
        - name: MySQL
          logo: logos:mysql-icon
        - name: PostgreSQL
          logo: logos:postgresql
        - name: MongoDB
          logo: logos:mongodb-icon
        - name: SQLite
          logo: devicon:sqlite
    - title: Cloud Services
      items:
        - name: Firebase
          logo: logos:firebase-icon
        - name: Amazon RDS
          logo: logos:aws-rds
        - name: Azure SQL
          logo: devicon:azuresqldatabase
    - title: Administration Tools
      items:
        - name: Adminer
          logo: simple-icons:adminer
        - name: DBeaver
          logo: devicon:dbeaver
        - name: phpMyAdmin
          logo: simple-icons:phpmyadmin
        - name: HeidiSQL
    - title: Schema Migrations
      items:
        - name: Liquibase
          logo: devicon:liquibase
        - name: Flyway
          logo: devicon:flyway
exhibit:
  heading: It read 60,000 rows to return 12.
  lead: A query plan shows the work behind an answer. We capture it before and after every change, so you can see what the change did.
  terminal:
    caption: Sample PostgreSQL tuning session, plans abridged
    lines: |-
      $ psql -Atf explain-customer-orders.sql
      «Seq Scan» on orders (actual rows=12 loops=1)
        Filter: (customer_id = 42)
        «Rows Removed by Filter: 59988»

      $ cat add-index.sql
      CREATE INDEX CONCURRENTLY ON orders (customer_id);
      $ psql -qf add-index.sql

      $ psql -Atf explain-customer-orders.sql
      Bitmap Heap Scan on orders (actual rows=12 loops=1)
        Recheck Cond: (customer_id = 42)
        «Heap Blocks: exact=12»
        ->  «Bitmap Index Scan» on orders_customer_id_idx
    note:
      title: One missing index
      text: PostgreSQL does not index a foreign key column for you. With the index, the query visits only the 12 table pages that hold a match. CONCURRENTLY builds it without blocking new orders.
course: development-course
reasons:
  heading: Why Choose Us
  items:
    - icon: archive-restore
      title: Restores on a schedule
      text: A replica copies a mistaken DELETE too. We keep real backups, restore them to a spare server and time it.
    - icon: git-branch
      title: Schema changes in steps
      text: Add the new column, backfill it, move the code, then drop the old one. The application runs throughout.
    - icon: scan-search
      title: Plans before hardware
      text: We read the query plans and wait events before anyone suggests paying for a larger server.
related:
  - data-science
  - web-applications
  - cloud-computing
closing:
  heading: Send us your slowest query.
  lead: 'Include the engine, its version and a rough table size. Leave out the data: the plan tells us where to look.'
topic: Databases
path: /software/databasemanagement
