ask:
  for: [error, traceback]
labels:
  learn: true
  rules:
    amd: {title: rocm}
