id: pydantic-v1-v2
title: The code and the installed pydantic differ by a major version
reply: comment
tfidf: false
match:
  - message: 'cannot import name \W?(field_validator|model_validator|field_serializer|model_serializer|computed_field|ConfigDict|TypeAdapter|RootModel|AliasChoices)\W? from \W?pydantic[^\w.]'
  - message: 'If you use \W?@?root_validator\W? with pre=False|\W?regex\W? is removed\. use \W?pattern|\W?const\W? is removed, use \W?Literal'
  - message: '\bFieldInfo\W? object has no attribute \W?(in_|required|field_info|type_)(\W|$)|The \W?_{0,2}modify_schema_{0,2}\W? method is not supported in Pydantic v2|\W?pydantic[.:][\w.:]{2,60}\W? has been removed in V2'
overrides: [framework-api-moved]
cause: >-
  pydantic 2 changed how models and validators are declared. The failing code was written for one way, and the other
  version is installed.
fixes:
  - text: Run `pip install -U "pydantic>=2"`. This name does not exist in pydantic 1.
    presumes: python
    when: {message: 'cannot import name'}
  - text: >-
      If the last frames outside pydantic are in an installed package, such as FastAPI or DeepSpeed, upgrade that
      package.
    when: {message: 'root_validator|removed|FieldInfo|not supported'}
  - text: If the project needs the old code, run `pip install "pydantic<2"`.
    presumes: python
    when: {message: 'root_validator|removed|FieldInfo|not supported'}
    tried: 'pydantic ?(< ?2|==? ?1\.)'
sources:
  - 'pydantic: pydantic/_migration.py'
  - 'pydantic: pydantic/fields.py'
examples:
  match:
    - 'pydantic.errors.PydanticUserError: If you use `@root_validator` with pre=False (the default) you MUST specify `skip_on_failure=True`.'
    - "AttributeError: 'FieldInfo' object has no attribute 'required'"
    - "ImportError: cannot import name 'field_validator' from 'pydantic' (/env/site-packages/pydantic/__init__.py)"
  no_match:
    - 'pydantic_core._pydantic_core.ValidationError: 1 validation error for Settings'
