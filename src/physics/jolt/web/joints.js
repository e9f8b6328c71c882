// Hinges and fixed joints.

/** @param {JoltSystem} system @param {number} end @returns {Jolt.RVec3} its point, from the body's centre of mass */
function joltAnchor(system, end) {
    const id = HEAPU32[end + JOLT_JOINT_END.id], point = joltArguments.position(end + JOLT_JOINT_END.point);
    return id === JOLT_NO_BODY ? point : point.Sub(system.body(id).GetShape().GetCenterOfMass());
}

/** @param {JoltSystem} system @param {number} joint */
function joltMakeJoint(system, joint) {
    const one = joint, two = joint + JOLT_JOINT_END.words;
    let settings;
    if (HEAP32[joint + JOLT_JOINT.hinge]) {
        settings = new jolt.HingeConstraintSettings();
        settings.mHingeAxis1 = joltArguments.vector(one + JOLT_JOINT_END.axis);
        settings.mHingeAxis2 = joltArguments.vector(two + JOLT_JOINT_END.axis);
        settings.mNormalAxis1 = joltArguments.vector(one + JOLT_JOINT_END.normal);
        settings.mNormalAxis2 = joltArguments.vector(two + JOLT_JOINT_END.normal);
    } else {
        settings = new jolt.FixedConstraintSettings();
        settings.mAxisX1 = joltArguments.vector(one + JOLT_JOINT_END.axis);
        settings.mAxisX2 = joltArguments.vector(two + JOLT_JOINT_END.axis);
        settings.mAxisY1 = joltArguments.vector(one + JOLT_JOINT_END.normal);
        settings.mAxisY2 = joltArguments.vector(two + JOLT_JOINT_END.normal);
    }
    settings.mSpace = jolt.EConstraintSpace_LocalToBodyCOM;
    settings.mPoint1 = joltAnchor(system, one);
    settings.mPoint2 = joltAnchor(system, two);
    const first = new jolt.BodyID(HEAPU32[one + JOLT_JOINT_END.id]); // Jolt takes no body to mean the world
    const made = system.bodies.CreateConstraint(settings, first, joltArguments.id(HEAPU32[two + JOLT_JOINT_END.id]));
    jolt.destroy(first);
    jolt.destroy(settings);
    return made;
}

/** @param {Jolt.HingeConstraint} hinge @param {number} joint */
function joltTuneHinge(hinge, joint) {
    const torque = HEAPF32[joint + JOLT_JOINT.motorTorque], motor = hinge.GetMotorSettings();
    hinge.SetLimits(HEAPF32[joint + JOLT_JOINT.minAngle], HEAPF32[joint + JOLT_JOINT.maxAngle]);
    hinge.SetMaxFrictionTorque(HEAPF32[joint + JOLT_JOINT.friction]);
    motor.mMinTorqueLimit = -torque;
    motor.mMaxTorqueLimit = torque;
    hinge.SetTargetAngularVelocity(HEAPF32[joint + JOLT_JOINT.motorSpeed]);
    hinge.SetMotorState(torque > 0 ? jolt.EMotorState_Velocity : jolt.EMotorState_Off);
}

/** @param {JoltSystem} system @param {number} first @param {number} count */
function joltSetJoints(system, first, count) {
    const old = system.joints;
    for (let i = old.length - 1; i >= 0; i--) system.physics.RemoveConstraint(old[i]);
    system.joints = [];
    for (let joint = first; joint < first + count * JOLT_JOINT.words; joint += JOLT_JOINT.words) {
        const kept = HEAP32[joint + JOLT_JOINT.kept], made = kept >= 0 ? old[kept] : joltMakeJoint(system, joint);
        if (HEAP32[joint + JOLT_JOINT.hinge]) joltTuneHinge(jolt.castObject(made, jolt.HingeConstraint), joint);
        made.AddRef();
        system.physics.AddConstraint(made);
        system.joints.push(made);
    }
    for (const joint of old) joint.Release();
}
