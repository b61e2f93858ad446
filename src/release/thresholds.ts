/** Two exports of one dataset may each have dropped a few users or items. Sets that share fewer of either are two datasets. */
export const SHARED_MEMBERS = 0.9;
