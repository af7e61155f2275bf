id: cloud-credentials-missing
title: No cloud credentials were found
reply: comment
tfidf: false
match:
  - type: '(botocore\.exceptions\.)?NoCredentialsError|DefaultCredentialsError'
  - message: 'Unable to locate credentials|Your default credentials were not found|Could not automatically determine credentials'
cause: >-
  The cloud's client library found no credentials in the process that made the request. A server's credentials are not
  passed on to its clients.
fixes:
  - text: >-
      Run `aws configure`, or set `AWS_ACCESS_KEY_ID` and `AWS_SECRET_ACCESS_KEY` (or `AWS_PROFILE`), where the failing
      program runs. A container needs them passed in.
    presumes: shell
    when: {message: 'locate credentials|NoCredentials'}
    tried: 'AWS_ACCESS_KEY|aws configure|AWS_PROFILE|\.aws/'
  - text: Run `gcloud auth application-default login`, or point `GOOGLE_APPLICATION_CREDENTIALS` at a key file.
    presumes: shell
    when: {message: 'default credentials|DefaultCredentials|automatically determine'}
    tried: 'application-default|GOOGLE_APPLICATION_CREDENTIALS'
sources:
  - 'botocore: botocore/credentials.py'
  - 'google-auth: google/auth/_default.py'
examples:
  match:
    - 'botocore.exceptions.NoCredentialsError: Unable to locate credentials'
  no_match:
    - 'botocore.exceptions.ClientError: An error occurred (404) when calling the HeadObject operation: Not Found'
