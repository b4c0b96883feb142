- id: aws/chat-guardrails
  kind: set
  types: [aws_chatbot_slack_channel_configuration, aws_chatbot_teams_channel_configuration]
  paths: guardrail_policy_arns
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/chatbot/method.slackChannelConfigurationResource.Schema.goindex
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]
