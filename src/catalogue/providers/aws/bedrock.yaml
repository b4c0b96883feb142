# Fields that the provider declares as JSON, and so compares by their structure when it reads them back.
- id: aws/bedrock-documents
  kind: spelling
  types:
    [aws_bedrockagent_data_source, aws_bedrockagent_flow, aws_bedrockagent_prompt, aws_bedrockagentcore_evaluator,
     aws_bedrockagentcore_harness]
  paths:
    ['**.connector_parameters', '**.additional_model_request_fields', '**.input_schema.json',
     '**.inline_function.input_schema']
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/issues/50065
  accepts: ['{"a":1,"b":[1,2]}', '{"b": [1, 2], "a": 1}']
  refuses: ['{"a":1,"b":[1,2]}', '{"a":1,"b":[2,1]}']

- id: aws/guardrail-filters
  kind: set
  types: aws_bedrock_guardrail
  paths:
    [content_policy_config.filters_config, topic_policy_config.topics_config, word_policy_config.words_config,
     word_policy_config.managed_word_lists_config, sensitive_information_policy_config.pii_entities_config,
     sensitive_information_policy_config.regexes_config]
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [[{type: HATE}, {type: VIOLENCE}], [{type: VIOLENCE}, {type: HATE}]]
  refuses: [[{type: HATE}, {type: VIOLENCE}], [{type: HATE}]]
