order: 17
name: Data Science
summary: Pipelines, dashboards and forecasts
description: Data pipelines, dashboards, forecasts and machine learning built on the records you already keep, and tested against a simple baseline.
icon: chart-spline
hero:
  heading: Data Science
  lead: We start from a decision you make every week and the data you already collect. A model goes live only if it beats the way you decide today.
  picture:
    scene: data-science
  action: Bring Us a Question
facts:
  - label: Tools
    value: Python, SQL and dbt
  - label: Validation
    value: On data the model never saw
  - label: Estimates
    value: Given with their uncertainty
  - label: Your data
    value: Stays in your environment
group: software
offers:
  layout: modal
  heading: From raw records to a decision.
  lead: Reliable data comes first, and sometimes a clear chart is all the question needs. Open a service to see what you receive.
  items:
    - icon: workflow
      title: Data Engineering
      text: Scheduled pipelines that collect, clean and test your data before anyone reads it.
      detail: We keep an untouched copy of each source and build clean tables from it in code, so a corrected rule can be replayed over the whole history. Tests stop a load when keys repeat, a feed arrives late or a column changes type.
      deliverables:
        - Pipelines that can be rerun without duplicating rows
        - Freshness, uniqueness and completeness tests
        - Lineage from each table back to its source
        - A data dictionary in your own business terms
    - icon: chart-column
      title: Analytics & Dashboards
      text: A few measures, defined once, that sales and finance can both agree on.
      detail: When two reports disagree, they are often counting different things. We settle what an active customer is and which day a sale belongs to, write that down once, and reconcile the totals with your ledger before drawing a chart.
      deliverables:
        - A written definition and an owner for each measure
        - Dashboards that drill down to the records
        - Row-level access by team or region
        - A reconciliation against your source systems
    - icon: trending-up
      title: Forecasting
      text: Demand, staffing and capacity estimates, each with a range to plan around.
      detail: We model trend, season and known events, then replay the past to see how the forecast would have done. Days when you were out of stock get special care, because sales on those days understate what customers wanted to buy.
      deliverables:
        - Forecasts at the level and horizon you plan by
        - Prediction intervals, checked against history
        - A backtest beside your current method
        - A scheduled feed into your planning tool
    - icon: brain-circuit
      title: Machine Learning
      text: Models that sort, score and flag, with a person reviewing the doubtful cases.
      detail: If one order in a hundred is fraudulent, a model that flags nothing is 99% accurate. So we measure precision and recall, and set the threshold from what a miss and a false alarm each cost you. After launch we watch for drift.
      deliverables:
        - A trained model, served by API or in batches
        - An evaluation broken down by customer segment
        - A model card stating its data and its limits
        - Drift alerts and a retraining procedure
    - icon: flask-conical
      title: Experiment Design
      text: Controlled tests that show whether a change caused the result that followed it.
      detail: We fix the measure, the sample size and the stopping rule before a test begins, since stopping on the first good day turns noise into a finding. If you have too little traffic to detect the effect, you learn that before you start.
      deliverables:
        - A test plan with a sample size calculation
        - Random assignment, checked for imbalance
        - The measured effect with its confidence interval
        - A recommendation to adopt, drop or test again
exhibit:
  heading: First, beat the simple guess.
  lead: 'We hide recent weeks from the model and ask it to predict them. Its rival is a baseline that costs nothing: the same week last year.'
  table:
    caption: Sample backtest of weekly orders, with made-up data
    columns:
      - Week
      - Actual
      - Baseline
      - Model
      - Closer
    rows:
      - Week 1 | 420 | 380 | 408 | (good) Model
      - Week 2 | 455 | 405 | 470 | (good) Model
      - Week 3 | 390 | 400 | 418 | (warn) Baseline
      - Week 4 | 510 | 440 | 485 | (good) Model
      - Week 5 | 475 | 445 | 465 | (good) Model
    note: Mean absolute error is 40 orders a week for the baseline and 18 for the model. Five weeks could be luck, so a full backtest repeats this across every season.
course: development-course
reasons:
  heading: Why Choose Us
  items:
    - icon: ruler
      title: Feasibility comes first
      text: We profile your data before proposing a model, and tell you if it cannot answer the question.
    - icon: sigma
      title: No peeking at the future
      text: Models train only on what was known at the time. Leaked hindsight scores well in tests and fails in use.
    - icon: repeat
      title: Results you can rerun
      text: Code, data snapshots and library versions are recorded together, so your analyst gets the same number.
    - icon: shield-check
      title: Only the data it needs
      text: Names and contact details are dropped or replaced with tokens before the analysis begins.
related:
  - databases
  - iot
  - cloud-computing
closing:
  heading: What are you guessing at today?
  lead: Name the decision, the records you keep and how far back they go. We will tell you what they could support.
topic: Data Science
path: /dataSince
