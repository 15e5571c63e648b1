name: Sample Customer
quote: A sample quotation.
services:
  - data-center
