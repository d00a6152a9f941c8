// A small repository for each layout that keeps its status in boxes. Each is a tree of paths and contents.

export const OPENSPEC_CHANGE = 'openspec/changes/add-wishlist';

/** One change with three open tasks. It passes `openspec validate --strict`. */
export function openSpecRepository(folder = OPENSPEC_CHANGE): Record<string, string> {
  return {
    'openspec/config.yaml': 'schema: spec-driven\n',
    [`${folder}/proposal.md`]: `## Why

Shoppers lose track of items that they are not ready to buy, and leave the shop to note them elsewhere.

## What Changes

- A shopper can save an item to a wishlist, and remove it again.
`,
    [`${folder}/design.md`]: `## Decisions

### Decision 1: Keep the list on the server

**Rationale:** A shopper uses several devices.

**Alternatives considered:** Local storage, which one browser cannot share with another.
`,
    [`${folder}/specs/wishlist/spec.md`]: `## ADDED Requirements

### Requirement: Remove an item
The shop SHALL let a shopper remove a saved item.

#### Scenario: A saved item
- **WHEN** a shopper removes a saved item
- **THEN** the list no longer holds it

#### Scenario: An unknown item
- **WHEN** a shopper removes an item that is not saved
- **THEN** the request is refused
`,
    [`${folder}/tasks.md`]: `## 1. Storage

- [ ] 1.1 Save an item
- [ ] 1.2 Remove an item

## 2. Tests

- [ ] 2.1 Test an unknown item
`,
  };
}

export const SPEC_KIT_FEATURE = 'specs/001-wishlist';

/** One feature of three phases. Phase 1 is finished. */
export function specKitRepository(folder = SPEC_KIT_FEATURE): Record<string, string> {
  return {
    [`${folder}/spec.md`]: `# Feature Specification: Wishlist

**Status**: Draft

## User Scenarios & Testing

### User Story 1 - Remove an item (Priority: P1)

Shoppers lose track of items that they are not ready to buy.

**Independent Test**: Save an item, remove it, and read the list.

**Acceptance Scenarios**:

1. **Given** a saved item, **When** it is removed, **Then** the list no longer holds it.
2. **Given** an unknown item, **When** it is removed, **Then** the request is refused.

---

### User Story 2 - Share the list (Priority: P2)

**Acceptance Scenarios**:

1. **Given** a list, **When** it is shared, **Then** its link shows it.

## Requirements

- **FR-001**: The shop MUST keep a list for each shopper.
`,
    [`${folder}/plan.md`]: '# Implementation Plan: Wishlist\n\n## Summary\n\nOne module, `src/wishlist.js`.\n',
    [`${folder}/research.md`]: `# Research: Wishlist

## Storage

**Decision**: Keep the list on the server.

**Rationale**: A shopper uses several devices.

**Alternatives considered**: Local storage, which one browser cannot share with another.
`,
    [`${folder}/checklists/requirements.md`]: '# Checklist\n\n- [x] Every requirement can be tested\n',
    [`${folder}/tasks.md`]: `# Tasks: Wishlist

## Phase 1: Setup

- [X] T001 Create the module

## Phase 2: User Story 1 - Remove an item (Priority: P1)

### Tests

- [ ] T002 [P] [US1] Test an unknown item

### Implementation

- [ ] T003 [US1] Write remove

## Phase 3: User Story 2 - Share the list (Priority: P2)

- [ ] T004 [US2] Write share

## Notes

- [P] tasks touch different files
`,
  };
}

export const KIRO_SPEC = '.kiro/specs/wishlist';

/** One spec with the stories 1, 2 and 4. Story 1 is finished, and the checkpoint 3 belongs to story 2. */
export function kiroRepository(folder = KIRO_SPEC): Record<string, string> {
  return {
    [`${folder}/requirements.md`]: `# Requirements Document

## Introduction

Shoppers lose track of items that they are not ready to buy.

## Requirements

### Requirement 1: Keep a list

#### Acceptance Criteria

1. WHEN a shopper saves an item THEN the shop SHALL list it
2. WHEN a shopper removes a saved item THEN the shop SHALL drop it
3. WHEN a shopper removes an unknown item THEN the shop SHALL refuse

### Requirement 2: Share a list

#### Acceptance Criteria

1. WHEN a shopper shares a list THEN the shop SHALL give a link
`,
    [`${folder}/design.md`]: `# Design

## Key Design Decisions

- **Keep the list on the server**: a shopper uses several devices.
`,
    [`${folder}/tasks.md`]: `# Implementation Plan: Wishlist

- [x] 1. Save an item
  - _Requirements: 1.1_

- [ ] 2. Remove an item
  - [ ] 2.1 Write remove
    - _Requirements: 1.2, 1.3_
  - [ ]* 2.2 Write a property test
    - **Validates: Requirements 1.1**

- [ ] 3. Checkpoint - Ensure all tests pass

- [ ] 4. Share the list
  - _Requirements: 2.1_
`,
  };
}
