- id: google/composer-bucket
  kind: rewrite
  types: google_composer_environment
  paths: storage_config.bucket
  pattern: ^gs://
  to: ''
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/composer/resource_composer_environment.go
  accepts: [dags, 'gs://dags']
  refuses: [dags, 'gs://logs']

- id: google/composer-version-alias
  kind: rewrite
  types: google_composer_environment
  paths: config.software_config.image_version
  pattern: ^composer-(\d+)\.\d+\.\d+-
  to: composer-$1-
  when: [{path: ./image_version, side: after, matches: ^composer-\d+-}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/composer/resource_composer_environment.go
  accepts: [composer-2.9.7-airflow-2.9.3, composer-2-airflow-2.9.3]
  refuses: [composer-2.9.7-airflow-2.9.3, composer-2.9.8-airflow-2.9.3]

- id: google/airflow-major-alias
  kind: rewrite
  types: google_composer_environment
  paths: config.software_config.image_version
  pattern: (-airflow-\d+)\..*$
  to: $1
  when: [{path: ./image_version, side: after, matches: -airflow-\d+$}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/composer/resource_composer_environment.go
  accepts: [composer-2.9.7-airflow-2.9.3, composer-2-airflow-2]
  refuses: [composer-3-airflow-2.9.3-build.7, composer-3-airflow-3]

- id: google/airflow-alias
  kind: resolved
  types: google_composer_environment
  paths: config.software_config.image_version
  actual: image_version
  partial: '-airflow-\d+\.\d+(?:\.\d+)?$'
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/composer/resource_composer_environment.go
  accepts: [composer-3-airflow-2.9.3-build.7, composer-3-airflow-2.9]
  refuses: [composer-3-airflow-2.9.3-build.7, composer-3-airflow-2.10]
