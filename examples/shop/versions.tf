terraform {
  required_providers {
    cloudflare = {
      source  = "cloudflare/cloudflare"
      version = "4.13.0"
    }
    google = {
      source  = "hashicorp/google"
      version = "5.0.0"
    }
    ionoscloud = {
      source  = "ionos-cloud/ionoscloud"
      version = "6.6.9"
    }
  }
}

provider "google" {
  project = "example-prod"
  region  = "europe-west1"
}
