name: Sample Engineer
role: Sample role
picture:
  photo: /media/sample.jpg
  alt: A sample landscape
