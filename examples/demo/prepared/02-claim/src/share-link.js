export const linkFor = (email) => `/lists/${email}`;

export const ownerOf = (link) => link.replace('/lists/', '');
