terraform {
  backend "local" {}
}

provider "aws" {}

resource "aws_cloudwatch_log_group" "app" {
  name              = "app"
  retention_in_days = 7
}

resource "aws_ssm_parameter" "password" {
  name  = "/app/password"
  type  = "SecureString"
  value = "lab-secret-value"
}

resource "aws_sns_topic" "alerts" {
  name = "alerts"
  tags = { Password = aws_ssm_parameter.password.name }
}
