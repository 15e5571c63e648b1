import { cloudCourse } from "./courses/cloud-course";
import { cybersecurityCourse } from "./courses/cybersecurity-course";
import { dataCenterCourse } from "./courses/data-center-course";
import { developmentCourse } from "./courses/development-course";
import { networkCourse } from "./courses/network-course";
import { voipCourse } from "./courses/voip-course";
import { wirelessCourse } from "./courses/wireless-course";
import { cloudSecurity } from "./network/cloud-security";
import { cybersecurity } from "./network/cybersecurity";
import { networkManagement } from "./network/network-management";
import { penetrationTesting } from "./network/penetration-testing";
import { systemAdministration } from "./network/system-administration";
import { cabling } from "./services/cabling";
import { helpDesk } from "./services/help-desk";
import { managedIt } from "./services/managed-it";
import { onSite } from "./services/on-site";
import { professionalServices } from "./services/professional-services";
import { dataScience } from "./software/data-science";
import { databases } from "./software/databases";
import { ictConsulting } from "./software/ict-consulting";
import { mobileApps } from "./software/mobile-apps";
import { webApplications } from "./software/web-applications";
import { websites } from "./software/websites";
import { cloudComputing } from "./solutions/cloud-computing";
import { dataCenter } from "./solutions/data-center";
import { iot } from "./solutions/iot";
import { networkArchitecture } from "./solutions/network-architecture";
import { voip } from "./solutions/voip";
import { wireless } from "./solutions/wireless";
import type { CoursePage, ServicePage } from "./types";

/**
 * Every service and course page, in the order that menus list them.
 * Read at build time only, by loaders and build steps: importing it in a component would ship every page's copy.
 */
export const catalogue: (ServicePage | CoursePage)[] = [
  cloudComputing,
  networkArchitecture,
  wireless,
  iot,
  dataCenter,
  voip,
  professionalServices,
  cabling,
  onSite,
  helpDesk,
  managedIt,
  databases,
  ictConsulting,
  webApplications,
  websites,
  mobileApps,
  dataScience,
  networkManagement,
  cybersecurity,
  cloudSecurity,
  systemAdministration,
  penetrationTesting,
  networkCourse,
  cloudCourse,
  wirelessCourse,
  cybersecurityCourse,
  voipCourse,
  dataCenterCourse,
  developmentCourse,
];
