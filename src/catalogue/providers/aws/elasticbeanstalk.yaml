- id: aws/elastic-beanstalk-environment-churn
  kind: churn
  types: aws_elastic_beanstalk_environment
  paths: [instances, autoscaling_groups, launch_configurations, triggers]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elasticbeanstalk/environment.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/beanstalk-settings
  kind: set
  types: [aws_elastic_beanstalk_environment, aws_elastic_beanstalk_configuration_template]
  paths: setting
  source: https://github.com/hashicorp/terraform-provider-aws/issues/1471
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: b}, {name: c}]]

- id: aws/beanstalk-lists
  kind: spelling
  types: [aws_elastic_beanstalk_environment, aws_elastic_beanstalk_configuration_template]
  paths: setting.value
  as: comma-set
  when:
    - {path: ./name, is: [Subnets, ELBSubnets, DBSubnets, SecurityGroups]}
    - {path: ./namespace, isNot: [aws:elasticbeanstalk:application:environment]}
  note: Elastic Beanstalk returns this list sorted.
  advice: Write it as `join(",", sort(LIST))`.
  advisedForm: sorted
  source: https://github.com/hashicorp/terraform-provider-aws/issues/1471
  accepts:
    pair: ['subnet-a,subnet-b', 'subnet-b,subnet-a']
    given: {setting: [{namespace: aws:ec2:vpc, name: Subnets}]}
  refuses:
    given: {setting: [{namespace: aws:elasticbeanstalk:application:environment, name: Subnets}]}

- id: aws/beanstalk-health-document
  kind: spelling
  types: [aws_elastic_beanstalk_environment, aws_elastic_beanstalk_configuration_template]
  paths: setting.value
  as: json
  when:
    - {path: ./name, is: [ConfigDocument]}
    - {path: ./namespace, is: [aws:elasticbeanstalk:healthreporting:system]}
  source: https://github.com/hashicorp/terraform-provider-aws/issues/150
  accepts:
    pair: ['{"Version":1}', '{ "Version": 1 }']
    given: {setting: [{namespace: aws:elasticbeanstalk:healthreporting:system, name: ConfigDocument}]}
  refuses: {pair: ['{"Version":1}', '{"Version":2}']}

- id: aws/beanstalk-all-settings
  kind: mirror
  types: aws_elastic_beanstalk_environment
  paths: all_settings
  of: setting
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elasticbeanstalk/environment.go
  accepts: {}
  refuses: {at: description}

- id: aws/elastic-beanstalk-environment-client-side
  kind: client-side
  types: aws_elastic_beanstalk_environment
  paths: [poll_interval, template_name, wait_for_ready_timeout, setting]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/elasticbeanstalk/environment.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/environment-wait-filled-in
  kind: default
  types: aws_elastic_beanstalk_environment
  paths: wait_for_ready_timeout
  value: '20m'
  note: Only the provider reads this. An import or an upgrade leaves it unset, and the plan fills in its default.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elasticbeanstalk/environment.go
  accepts: [null, '20m']
  refuses: [null, '1m']
