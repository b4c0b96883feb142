- id: google/dialogflow-json
  kind: spelling
  types: google_dialogflow_cx_*
  paths:
    ['**.conditional_cases.cases', '**.messages.payload', '**.conversation_success.metadata',
     '**.live_agent_handoff.metadata', '**.set_parameter_actions.value', '**.function_spec.input_schema',
     '**.function_spec.output_schema', '**.session_parameters', '**.injected_parameters']
  as: json
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/dialogflowcx/resource_dialogflow_cx_page.go
  accepts: {type: google_dialogflow_cx_page, pair: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']}
  refuses: {pair: ['{"a":[1,2]}', '{"a":[2,1]}']}
